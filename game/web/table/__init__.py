"""The cards on screen, and the input that moves them."""
