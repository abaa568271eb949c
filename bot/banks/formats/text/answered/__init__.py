"""Questions with answers and no options. `finding` is the way in.

settings    the lines that may open a question: by their number, their look or their place
outline     which of those the author meant
apart       or else a list of questions, paired with a list of answers
parting     where each answer starts
titles      the headings between them, as topics
listed      answers that prove to be options with a mark
cards       the drafts
"""
