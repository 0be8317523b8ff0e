"""Results for people to read: table columns, plots and the HTML report."""
