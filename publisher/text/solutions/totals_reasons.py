"""What the totals show: that a content has just enough places left, or too few."""

from publisher.model.world import EMPTY
from publisher.puzzles.solver.links import Link
from publisher.puzzles.solver.marks import Zone
from publisher.text.english import listed, number_word
from publisher.text.solutions.terms import Terms, cells, is_one


def last_places(terms: Terms, link: Link, again: bool = False) -> str:
    [content] = terms.sheet.groups[link.finding.about]
    may, must = terms.sheet.span(link.before, (content,))
    zone, noun = may ^ must, terms.noun(content)
    whom = f"the last {noun.one if is_one(zone) else noun.many}" if must else terms.all_of(content)
    verb = "" if again else " is left" if is_one(zone) else " are left"
    return f"only {cells(zone)}{verb} for {whom}"


def crowded(terms: Terms, link: Link) -> str:
    (inside, places), (outside, rest) = _sides(terms, link)
    if len(inside) <= len(outside):
        return f"{listed(map(terms.all_of, inside))} need all of {cells(places)} between them"
    return f"{cells(rest)} can hold nothing but {listed(map(terms.all_of, outside))}, which uses them all up"


def trouble(terms: Terms, link: Link) -> str:
    (inside, places), (outside, rest) = _sides(terms, link)
    if not outside:
        return f"nothing is left for {cells(rest)}"
    if len(inside) <= len(outside):
        if not places:
            return f"no place is left for {listed(map(terms.all_of, inside))}"
        needy = listed(_counted(terms, content) for content in inside)
        return f"only {cells(places)} {'is' if is_one(places) else 'are'} left for {needy}"
    if len(outside) == 1 == terms.world.total(outside):
        return f"{cells(rest)} must each be {terms.all_of(*outside)}"
    kinds = listed(("empty" if content == EMPTY else terms.noun(content).many for content in outside), "or")
    return f"{cells(rest)} must all be {kinds}: {number_word(rest.bit_count() - terms.world.total(outside))} too many"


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


def _counted(terms: Terms, content: str) -> str:
    total = terms.world.totals[content]
    return terms.noun(content).the if total == 1 else f"the {terms.noun(content).counted(total)}"
