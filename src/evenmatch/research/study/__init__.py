"""A within-subject study: its protocol, its conduct, its tables and its statistics."""
