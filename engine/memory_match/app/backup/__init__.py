"""Saving everything as one file, and merging such a file into what another device holds."""
