"""The rules, the glossary and the topics' names, as several pages show them."""

from publisher.model.records import Topic
from publisher.model.world import EMPTY
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.text import Bold
from publisher.paper.theme import NOTE, SMALL
from publisher.translation import _


def rule_of(art: Art, content: str) -> str:
    if content == EMPTY:
        return art.table_phrases.truly_empty
    rule = art.rule_texts.get(content, "")
    return f"{rule} {appears_empty(art)}".strip() if content == art.setting.world.hidden else rule


def appears_empty(art: Art) -> str:
    return art.table_phrases.appears_empty


def research_name(topic: Topic) -> str:
    return _("Research {label}").format(label=topic.label)


def conference_name(kit: Kit, topic: Topic) -> str:
    return _("Conference {label}").format(label=topic.label) if len(kit.record.conferences) > 1 else _("Conference")


def cells_holding(kit: Kit, content: str) -> str:
    return ", ".join(str(cell) for cell in kit.setting.world.cells if kit.record.solution[cell] == content)


def points_line(art: Art) -> str:
    return ", ".join(f"{art.name_of(content)} {points}" for content, points in art.setting.points.items())


def glossary_panel(page: Drawing, box: Box, art: Art, columns: int = 1) -> None:
    """A heading and every clue word with its diagram. A word needs about 70 x 21 mm."""
    flow = Flow(page, box)
    flow.heading(_("What the clues mean"), "book")
    flow.paragraph(art.guide.glossary_key, NOTE)
    terms = art.glossary()
    cells = [cell for row in flow.rest.rows(-(-len(terms) // columns)) for cell in row.columns(columns, 5)]
    for term, cell in zip(terms, cells, strict=False):
        page.line(cell.x, cell.y, cell.right, cell.y)
        page.centre(term.diagram, cell.x + 12, cell.centre[1])
        text = Box(cell.x + 26, cell.y + 0.6, cell.width - 26, cell.height - 1.2)
        page.paragraph(text, (Bold(term.word), "\n", term.meaning), SMALL.sized(8.5), middle=True)
