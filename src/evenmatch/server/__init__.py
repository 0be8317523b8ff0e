"""The web server, and the pages of the two games."""
