"""Where in a file something stands, in words."""

from bot.language import say


def line(number: int) -> str:
    return say("line {number}", number=str(number))


def row(number: int) -> str:
    return say("row {number}", number=str(number))


def page(number: int) -> str:
    return say("page {number}", number=str(number))


def slide(number: int) -> str:
    return say("slide {number}", number=str(number))


def paragraph(number: int) -> str:
    return say("paragraph {number}", number=str(number))


def question(number: int) -> str:
    return say("question {number}", number=str(number))


def card(number: int) -> str:
    return say("card {number}", number=str(number))


def sheet(name: str) -> str:
    return say("sheet {name}", name=name)


_PAGED = (page(0)[:-1], slide(0)[:-1])


def is_a_page(place: str) -> bool:
    """Or a slide, as opposed to a line or a paragraph."""
    return place.rstrip("0123456789") in _PAGED


def within(outer: str, inner: str) -> str:
    return say("{outer}, {inner}", outer=outer, inner=inner) if outer and inner else outer or inner


def at(place: str, remark: str) -> str:
    return say("{place}: {remark}", place=place, remark=remark) if place else remark
