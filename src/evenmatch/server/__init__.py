"""The web server, and the pages of its games."""
