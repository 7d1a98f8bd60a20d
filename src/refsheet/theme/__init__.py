"""Jinja, and a block as HTML: the one rendering that the site and the PDFs share."""
