"""The modal dialogs. `frame.py` shows one at a time, and imports its module when it is first opened."""
