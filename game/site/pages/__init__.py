"""The HTML of a site. The modules gather what a page says, and `templates/` lays it out."""
