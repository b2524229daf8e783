"""Reading the tables that people paste or save."""
