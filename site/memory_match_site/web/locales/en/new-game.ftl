### The New game sheet.
