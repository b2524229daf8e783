### The language itself, and choosing one.

# This language’s name in itself, as the picker shows it. Not a translation of “English”.
language-name = English
# Write ltr for a left-to-right language, or rtl for a right-to-left one. Do not translate it.
language-direction = ltr

language-title = Language
language-unsaved = This game can’t be stored here, so changing the language will end it.
language-change = Change language
# Marks a page that is not translated. In English it is never shown.
language-in-english = In English

# Labels the choice of a language for the words on ready-made cards.
new-game-words-language = Words in
# The language of the game’s buttons and messages, on pupils’ screens.
hand-out-language = Language
hand-out-any-language = Each pupil’s own
