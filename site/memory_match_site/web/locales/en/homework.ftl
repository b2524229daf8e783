### Homework, as a pupil of about eight sees it. Keep the words short, plain and kind.

# A check’s score: how many of its pairs were right both ways.
homework-known = { $known } of { $pairs }
