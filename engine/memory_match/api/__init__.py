"""The boundary with the page: its messages, its actions and its views."""
