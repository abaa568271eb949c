"""Files in a layout of their own, read the way that their owner reads one of their questions.

example     the question as its owner typed it, and what surrounds its parts in the file
shapes      what may stand in the same place around other questions
templates   the patterns that the questions might follow, built of those shapes
items       the questions that a template finds
keying      which of the things around a question says what is right
fitting     which template fits the file best
reader      the drafts, and an account of all the rest
"""
