"""Where everything goes on a player's sheet, and all of it that does not depend on the deal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from publisher.dealing.setting import SEAT_SIDES
from publisher.model.world import EMPTY
from publisher.pages.art import Art, Board
from publisher.pages.dealt_game import Kit
from publisher.pages.mode import Mode
from publisher.pages.player.forms import draw_locate, draw_log, draw_rival_score, draw_score_strip
from publisher.pages.rules_panel import rule_of
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import badge, writing_lines
from publisher.paper.text import text_height
from publisher.paper.theme import (
    ACCENT,
    BODY,
    HAIRLINE,
    HEADING,
    KICKER,
    OUTLINE,
    PANEL,
    PLAYER_INKS,
    PLAYER_TINTS,
    PRIMARY,
    SMALL,
    STRONG,
    TINY,
    TITLE,
    Pen,
)
from publisher.translation import _, language

MAP = Box(0, 0, 122, 110)
"""The size of the map, which the lory diamond is cut to match."""
CLUE_LINES = 3

_PORTRAIT, _PLATE = 21.0, 40.0
_LEGEND, _SCORE, _RIVAL_SCORE = 4.5, 10.6, 50.0
_RESEARCH = "ABCDEF"
_TITLE_LINE = 4.2
_TIGHTEST_LINE = 3.4
_RULE_STYLE = replace(SMALL, size=7, leading=1.12)
_TOPIC_STYLE = replace(STRONG, size=8.5, leading=1.0)


@lru_cache(8)
def _marks_map(art: Art, side: str, _language: str) -> Drawing:
    """Drawn and proofread once, for both the note sheet and the play sheet."""
    return art.marks_map(MAP.width, MAP.height, side)


@dataclass(frozen=True, eq=False)
class SheetLayout:
    art: Art
    mode: Mode
    sides: Sequence[str]
    foot: float
    """The height to keep free at the foot."""
    names_species: bool = True

    @cached_property
    def shared(self) -> Drawing:
        """What every seat's sheet shows, in every game with this species."""
        page = sheets.sheet()
        page.repeated = True
        self._draw_head(page)
        self._draw_contents(page)
        self.art.legend(page, Box(0, self.map_box.bottom, MAP.width, _LEGEND))
        self._draw_clue_lines(page)
        if self.mode.has_rival:
            draw_rival_score(page, self._beside_map.below(self._beside_map.bottom - _RIVAL_SCORE), self.art)
        else:
            draw_score_strip(page, Box(0.2, self._clues.bottom + 1.4, page.width - 0.4, _SCORE), self.art)
        return page

    def seat(self, side: str) -> Drawing:
        """What one seat's sheet adds: its name, its view of the map, and its log."""
        page, seat = sheets.sheet(), SEAT_SIDES.index(side)
        page.repeated = True
        plate = Box(page.width - _PLATE, 0.3, _PLATE - 0.3, 8.4)
        page.rectangle(plate, Pen(PLAYER_INKS[seat], 0.45), PLAYER_TINTS[seat], radius=2)
        name = HEADING.sized(14).inked(PLAYER_INKS[seat])
        page.label(*plate.centre, self.art.seat_names[side], name, width=plate.width - 3)
        page.place(_marks_map(self.art, side, language()), self.map_box.x, self.map_box.y)
        place = self.sides.index(side)
        others = [self.art.seat_names[other] for other in (*self.sides[place + 1 :], *self.sides[:place])]
        log = self._beside_map
        draw_log(page, replace(log, height=log.height - (_RIVAL_SCORE + 2) * self.mode.has_rival), self.art, others)
        return page

    def draw_owner(self, page: Drawing, owner: str = "") -> None:
        """Whose sheet this is in a tournament, large enough to hand it out by. Otherwise a line for their name."""
        left, right = page.width - _PLATE, page.width - 0.3
        if owner:
            page.text(right, 14.8, owner, STRONG.sized(12), "right", right - left)
        else:
            page.line(page.text(left, 14.6, _("Name"), TINY) + 1, 14.8, right, 14.8, OUTLINE)

    def board(self, side: str) -> Board:
        return self.art.board(MAP.width, MAP.height, side, for_marks=True)

    def draw_kicker(self, page: Drawing, words: str) -> None:
        """The line above the species' name, which ends with the board's if there is room."""
        line = " · ".join(filter(None, (words, self.art.board_name))).upper()
        fits = KICKER.width(line) <= self._rule.width or not words
        page.text(self._rule.x, 2.6, line if fits else words.upper(), KICKER, width=self._rule.width)

    def draw_game(self, page: Drawing, kit: Kit) -> None:
        """The code and the topics, which are no secret."""
        stamp = kit.stamp if STRONG.sized(7.5).width(kit.stamp) < _PLATE else kit.record.code
        page.text(page.width, 20.4, stamp, STRONG.sized(8.5), "right", _PLATE)
        for topic, slot in zip((*kit.record.research, *kit.record.conferences), self.slots, strict=False):
            page.label(slot.x + 5.2, slot.y + 2, kit.title(topic), _TOPIC_STYLE, "left", slot.width - 5.2)

    @cached_property
    def map_box(self) -> Box:
        return replace(MAP, y=self._contents.bottom + 1.2)

    @cached_property
    def slots(self) -> list[Box]:
        """Two rows for the research, and one for the conferences and Locate."""
        return [slot for row in self._clues.rows(3, 1) for slot in row.columns(3, 3)]

    @cached_property
    def _rule(self) -> Box:
        width = sheets.SAFE_SHORT - _PORTRAIT - _PLATE - 6
        needed = text_height(self._rule_text, _RULE_STYLE.sized(7.5), width) + 1.5
        return Box(_PORTRAIT + 3, 11.6, width, max(9.6, needed))

    @property
    def _rule_text(self) -> str:
        if self.names_species:
            return rule_of(self.art, self.art.setting.world.hidden)
        return self.art.table_phrases.appears_empty + " " + _("Its rule:")

    @cached_property
    def _content_widths(self) -> dict[str, float]:
        """A longer rule gets a wider cell."""
        contents = (*self.art.setting.world.visible, EMPTY)
        shares = {content: _RULE_STYLE.width(rule_of(self.art, content)) + 22 for content in contents}
        return {content: (sheets.SAFE_SHORT - 2) * share / sum(shares.values()) for content, share in shares.items()}

    @cached_property
    def _contents(self) -> Box:
        widths = self._content_widths.items()
        height = max(text_height(rule_of(self.art, content), _RULE_STYLE, width - 7.8) for content, width in widths)
        return Box(0.1, self._rule.bottom + 1.2, sheets.SAFE_SHORT - 0.2, height + 4.9)

    @property
    def _beside_map(self) -> Box:
        left = MAP.width + 3
        return Box(left, self.map_box.y + 0.6, sheets.SAFE_SHORT - left, MAP.height + _LEGEND - 1)

    @property
    def _clues(self) -> Box:
        top, score = self.map_box.bottom + _LEGEND + 1.4, 0 if self.mode.has_rival else _SCORE + 1.4
        return Box(0, top, sheets.SAFE_SHORT, sheets.SAFE_LONG - self.foot - score - 1 - top)

    def _draw_head(self, page: Drawing) -> None:
        art, rule = self.art, self._rule

        if self.names_species:
            art.portrait(page, Box(0, 0, _PORTRAIT, _PORTRAIT).inset(0.8))
            page.text(rule.x, 9.2, art.quarry, TITLE.sized(18), width=rule.width)
            page.paragraph(rule, self._rule_text, BODY)
        else:
            page.icon(_PORTRAIT / 2, _PORTRAIT / 2, art.game_icon, 15, PRIMARY)
            end = page.text(rule.x, 9.2, art.label_of(art.setting.world.hidden), TITLE.sized(18), width=rule.width / 2)
            page.line(end + 2, 9.4, rule.right, 9.4)
            page.paragraph(replace(rule, height=4), self._rule_text, SMALL)
            page.line(rule.x, rule.bottom, rule.right, rule.bottom)

    def _draw_contents(self, page: Drawing) -> None:
        art, box, x = self.art, self._contents, 1.0
        page.rectangle(box, HAIRLINE, PANEL, radius=1.5)
        for content, width in self._content_widths.items():
            art.mark(page, (x + 3.2, box.centre[1]), content, 5.2)
            page.text(x + 7, box.y + 3.3, art.tally(content), STRONG.sized(8), width=width - 7.8)
            page.paragraph(Box(x + 7, box.y + 4, width - 7.8, box.height - 4.6), rule_of(art, content), _RULE_STYLE)
            x += width

    def _draw_clue_lines(self, page: Drawing) -> None:
        labels = _RESEARCH + "12"[: self.art.setting.conference_count]
        for label, slot in zip(labels, self.slots, strict=False):
            badge(page, slot.x + 2, slot.y + 2, label, 2, PRIMARY if label in _RESEARCH else ACCENT)
            lines = slot.below(slot.y + _TITLE_LINE - 0.6)
            writing_lines(page, lines, lines.height / CLUE_LINES)
        if lines.height / CLUE_LINES < _TIGHTEST_LINE:
            page.overflows.append("the species' rule is too long to leave room for the clues")
        first, last = self.slots[len(labels)], self.slots[-1]
        draw_locate(page, replace(first, width=last.right - first.x), self.art, with_sum=not self.mode.has_gm)
