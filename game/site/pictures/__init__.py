"""The art of the cards, the logo, the icons and the share pictures."""
