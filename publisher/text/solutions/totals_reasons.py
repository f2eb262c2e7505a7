"""What the totals show: that a content has just enough places left, or too few."""

from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import Marks, Zone
from publisher.text.phrases import Phrase
from publisher.text.solutions.terms import Reason, Terms
from publisher.translation import _, ngettext


def last_places(terms: Terms, link: Link) -> str:
    [content] = terms.sheet.groups[link.finding.about]
    may, must = terms.sheet.span(link.before, (content,))
    return only_left(terms, may ^ must, terms.unfound(link.before, content))


def only_left(terms: Terms, zone: Zone, whom: Phrase) -> str:
    message = ngettext("only {cells} is left for {whom}", "only {cells} are left for {whom}", zone.bit_count())
    return message.format(cells=terms.cells(zone), whom=whom)


def crowded(terms: Terms, link: Link) -> Reason:
    (inside, places), (outside, rest) = _sides(terms, link)
    known = terms.sheet.known(link.before)
    if len(inside) <= len(outside):
        whom = terms.together([terms.unfound(link.before, content) for content in inside])
        claim = _("{whom} have only {cells} between them, and so fill them").format(
            whom=whom, cells=terms.cells(places & ~known)
        )
        return Reason(claim, ends_on=places & ~known)
    whom = terms.together([terms.unfound(link.before, content) for content in outside])
    claim = _("{cells} can hold nothing but {whom}, and so use them all up")
    return Reason(claim.format(cells=terms.cells(rest & ~known or rest), whom=whom))


def trouble(terms: Terms, link: Link) -> str:
    (inside, places), (outside, rest) = _sides(terms, link)
    words = terms.words
    if not outside:
        return _("nothing is left for {cells}").format(cells=terms.cells(rest))
    if len(inside) > len(outside):
        return _too_many(terms, rest, outside)
    if not places:
        return _("no place is left for {whom}").format(whom=terms.together([words.the(content) for content in inside]))
    return only_left(terms, places, terms.together([terms.amount(terms.world.totals[each], each) for each in inside]))


def surplus(terms: Terms, marks: Marks) -> tuple[Marks, str] | None:
    """The marks of a content that is alone in more cells than it has members, and the clause that says so."""
    sheet = terms.sheet
    for content, zone in sheet.by_content(marks & sheet.known(marks) * sheet.column).items():
        if zone.bit_count() > terms.world.totals[content]:
            return zone << sheet.shifts[content], _too_many(terms, zone, [content])
    return None


def _too_many(terms: Terms, zone: Zone, contents: list[str]) -> str:
    words, total = terms.words, terms.world.total(contents)
    if total == 1:
        return _("{cells} would each have to be {what}").format(cells=terms.cells(zone), what=words.the(*contents))
    return _("{cells} would make {amount}, and there are only {total}").format(
        cells=terms.cells(zone), amount=words.counted(zone.bit_count(), *contents), total=words.number(total)
    )


def _sides(terms: Terms, link: Link) -> tuple[tuple[list[str], Zone], tuple[list[str], Zone]]:
    """A group of contents with its places, then the other contents with the cells that only they can fill."""
    sheet = terms.sheet
    group, places = sheet.groups[link.finding.about], sheet.places(link.before)[link.finding.about]
    others = tuple(content for content in terms.world.totals if content not in group)
    return _unfound(terms, link, group, places), _unfound(terms, link, others, sheet.everywhere ^ places)


def _unfound(terms: Terms, link: Link, contents: tuple[str, ...], zone: Zone) -> tuple[list[str], Zone]:
    """Leaves out the contents that are wholly found, which a person would not think of."""
    sheet = terms.sheet
    found = [content for content in contents if sheet.is_found(link.before, content)]
    rest = [content for content in contents if content not in found]
    if not rest or any(sheet.zone(link.before, content) & ~sheet.known(link.before) for content in found):
        return list(contents), zone
    return rest, zone & ~sheet.span(link.before, found)[0] if found else zone
