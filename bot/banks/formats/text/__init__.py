"""Questions in running text, whatever file it came from.

`reader` is the way in. `choosing` keeps the reading of most `worth` among three kinds: `labelled`,
`bare` and `answered`. `mixing` adds the questions of another kind that stand between its own.
`edges` then tidies what all questions share, and `checks` says what may be wrong.

`labelled` runs these stages, each a module here:

    lines                     text as lines that know their place
    run_on                    line breaks that were lost
    roles                     what each line looks like alone
    splitting, one_line       one part a line
    mending                   slips in labels
    lookalikes                wording that is no label after all
    context, foreign          what the rest of the file makes of a line
    keysheet, keyrow          a key that is set apart
    numbering, runs           the count of questions, and lists of options
    boundaries, sharing       where each item starts, and the passages above it
    sifting, surroundings     which items are questions, and which lines are titles
    drafting                  an item's text, `choices`, `marks` and `remarks`
    optionless                the few that have an answer and no options

`blocks` reads files that have tags or rules for labels.
"""
