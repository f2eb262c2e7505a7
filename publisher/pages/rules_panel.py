"""The rules and topic titles, as several pages show them."""

from collections.abc import Iterator

from publisher.model.records import Topic
from publisher.model.world import EMPTY
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import SMALL


def rule_of(art: Art, content: str) -> str:
    world = art.setting.world
    if content == EMPTY:
        return f"Nothing is there, not even {art.the_hidden}."
    disguise = f"It appears empty to surveys and {art.guide.reveal}s." if content == world.hidden else ""
    return f"{art.rule_texts.get(content, '')} {disguise}".strip()


def topics(kit: Kit) -> Iterator[tuple[str, Topic]]:
    """Every research topic and conference, each with its name in full."""
    yield from ((f"Research {topic.label}", topic) for topic in kit.record.research)
    yield from ((conference_name(kit, topic), topic) for topic in kit.record.conferences)


def conference_name(kit: Kit, topic: Topic) -> str:
    return f"Conference {topic.label}" if len(kit.record.conferences) > 1 else "Conference"


def cells_holding(kit: Kit, content: str) -> str:
    return ", ".join(str(cell) for cell in kit.setting.world.cells if kit.record.solution[cell] == content)


def points_line(art: Art) -> str:
    return ", ".join(f"{art.name_of(content)} {points}" for content, points in art.setting.points.items())


def icon_key(page: Drawing, box: Box, art: Art, contents: tuple[str, ...]) -> None:
    """One line that names each icon."""
    names = [art.name_of(content) for content in contents]
    style = SMALL.sized(7.5)
    gap = min(6, (box.width - sum(style.width(name) + 5 for name in names)) / (len(names) - 1))
    x, y = box.x, box.centre[1]
    for content, name in zip(contents, names, strict=True):
        art.mark(page, (x + 2.1, y), content, 4.2)
        x = page.label(x + 5, y, name, style, "left") + gap
