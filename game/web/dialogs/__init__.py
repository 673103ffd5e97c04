"""One module for each dialog, imported when it is first opened. Each offers `show(app, frame)`."""

DIALOGS = ("menu", "choose", "unfinished", "share", "statistics", "settings", "backup", "help", "keys")
