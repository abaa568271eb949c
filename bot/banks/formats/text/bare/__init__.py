"""Questions without labels, whose parts are known by their places.

`cutting` offers ways to cut a file into records, `rows` lines those up as a table, and `records`
makes drafts of the best cut. `quoted` first takes the lines out of a program. Where the parts share
a line, `tabulating` hands them to the reader of sheets, and `statements` reads those that are only
a statement and its verdict.
"""
