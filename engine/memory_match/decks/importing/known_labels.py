"""The usual column labels and the names of languages, which come from the site's locales.

The generator fills these in, both for itself and in the copy of this module that the page gets.
Each word is in the form that `labels.folded` gives.
"""

ROLES: dict[str, dict[str, str]] = {}
"""For each locale, the role of each label."""
LANGUAGES: dict[str, str] = {}
"""The BCP 47 tag for each name of a language."""
