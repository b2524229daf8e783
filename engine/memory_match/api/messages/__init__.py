"""Every type that crosses to the page. `make protocol` writes the JavaScript types from these."""
