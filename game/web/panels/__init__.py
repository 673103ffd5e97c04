"""What stands around the table: the bars, and the panels that are not modal."""
