"""Questions with answers and no options.

`outline` finds the lines that open them, or `apart` pairs them with a list of answers. `parting`
says where each answer starts, and `cards` makes the drafts.
"""
