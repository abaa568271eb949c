"""Questions in running text, whatever file it came from. `choosing` keeps the best of its readings.

By labels: lines → run_on (lost line breaks) → roles (what each line looks like) → splitting (one
part a line) → mending (slips in labels) → context, foreign and numbering (what the rest of the file
makes of a line) → keysheet and keyrow (a key set apart) → runs (lists of options) → boundaries
(where each item starts) → sharing (passages and pictures above it) → drafting (its text, choices,
marks and remarks) → ledger (the lines that got into no question). `blocks` reads files that have
tags or rules for labels.

By layout, for files of bare lines: cutting (ways to cut the file into records) → layouts (which
line of a record is what) → unlabelled (drafts), or pairs (flashcards).

As a table: `tabulating` hands rows and labelled fields to the reader of sheets.

In each case `edges` then tidies what all questions share, `suspicion` names what may have been
swallowed, and `oddities` names the questions that are unlike the rest.
"""
