"""How to solve the puzzles: the aim, the marks, and the words that clues use."""

from publisher.model.world import EMPTY
from publisher.pages.art import Art
from publisher.pages.book.blocks import GUTTER, cross_out
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.tables import Column
from publisher.paper.text import Bold, Icon
from publisher.paper.theme import CREAM, GREEN, HAIRLINE, NOTE, RUST, STRONG, TABLE, Pen

SPECIES_ARE_OURS = (
    "The species’ rules that come with Fieldpress are ours, not those on the cards. Towns play no part in a puzzle."
)

_MARK = 6.0


def rules_page(art: Art, rules: dict[str, str]) -> Drawing:
    """`rules` has a line for each content."""
    page, cell = sheets.sheet(), art.words.cell
    flow = Flow(page, sheets.head(page, "How to solve them", "Rules, marks and words", "compass"))
    world = art.setting.world
    flow.paragraph(
        f"Work out what each of the {len(world.cells)} {cell.many} holds, and so find {art.the_hidden}. Each holds "
        "exactly one of the things below. Every rule and every clue is true, just one map fits them all, and you "
        "never need to guess. You do not need the board game."
    )
    flow.table(
        [Column("Mark", 12, "centre", TABLE.sized(11)), Column("How many", 32, style=STRONG.sized(9)), Column("Rule")],
        [[(Icon(art.icons[content]),), art.tally(content), rules[content]] for content in world.contents],
        air=1,
    )
    if art.setting.species_record:
        flow.paragraph(SPECIES_ARE_OURS, NOTE)
    flow.heading("Using the marks", "pencil")
    _marks(page, flow.take(29), art)
    flow.heading("What the words mean", "book")
    _glossary(page, flow.rest.inset(0, 0.8), art)
    return page


def _marks(page: Drawing, box: Box, art: Art) -> None:
    world, cell = art.setting.world, art.words.cell
    first, second = world.visible[1:3]
    lessons = [
        ((), "", (Bold("Begin "), f"with all the marks. Each is something that its {cell.one} might hold.")),
        (
            (world.visible[0], first, EMPTY),
            "",
            (Bold("Cross out "), "a mark when it would break a clue or a rule. Tick a clue once it is used up."),
        ),
        (
            tuple(content for content in world.contents if content != second),
            second,
            (
                Bold("Circle "),
                f"the last mark in {cell.a}, or one that must be true, and cross out the others there. Once "
                f"both {art.words.nouns[second].many} are circled, cross that mark out everywhere else.",
            ),
        ),
    ]
    for (crossed, circled, words), column in zip(lessons, box.columns(3, 5), strict=True):
        strip = Box(column.x, column.y, column.width, 11)
        page.rectangle(strip.inset(0.1), HAIRLINE, CREAM, radius=2)
        for content, place in zip(world.contents, strip.inset(2, 0).columns(len(world.contents)), strict=True):
            art.mark(page, place.centre, content, _MARK)
            if content in crossed:
                cross_out(page, place.centre, _MARK)
            if content == circled:
                page.circle(*place.centre, _MARK * 0.7, Pen(RUST, 0.5))
        page.paragraph(column.below(strip.bottom + 1.5), words, TABLE)


def _glossary(page: Drawing, box: Box, art: Art) -> None:
    terms, cell = art.glossary(), art.words.cell
    flow = Flow(page, box, TABLE)
    flow.paragraph(
        f"In the diagrams, the dot is the {cell.one} spoken of, and dark {cell.many} fit the word. "
        "“At least one” allows for more; “exactly” does not."
    )
    grid = [place for row in flow.rest.rows((len(terms) + 1) // 2) for place in row.columns(2, GUTTER)]
    for term, place in zip(terms, grid, strict=False):
        scale = min(1.35, (place.height - 2) / 19)
        page.line(place.x, place.y, place.right, place.y, HAIRLINE)
        page.centre(term.diagram, place.x + 12 * scale, place.centre[1], scale=scale)
        words = Flow(
            page,
            Box(place.x + 24 * scale + 3, place.centre[1] - 9, place.width - 24 * scale - 3, place.height / 2 + 9),
            gap=0.4,
        )
        words.paragraph(term.word, STRONG.inked(GREEN))
        words.paragraph(term.meaning, TABLE)
