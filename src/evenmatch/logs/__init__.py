"""Reading users' files: any of them into a table of text, and a play log into one table of trials."""
