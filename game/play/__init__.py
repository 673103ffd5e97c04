"""The mid-end: it takes intents and tells listeners what changed. It runs without a browser."""
