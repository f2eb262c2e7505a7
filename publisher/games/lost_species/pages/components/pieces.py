"""The island's tokens and pawns, the species card and the lory diamonds."""

from collections.abc import Sequence

from publisher.games.lost_species.board.island import Island
from publisher.games.lost_species.contents import LORY, LOST
from publisher.games.lost_species.pages.components.time_track import TIMINGS
from publisher.games.lost_species.pages.island_map import IslandMap
from publisher.pages.components.inks import paled
from publisher.pages.components.pieces import (
    PAWN_STEPS,
    TOKEN_STEPS,
    action_token,
    cutting_sheet,
    pawn_side,
    player_pawn,
    report_tokens,
)
from publisher.pages.components.players import Player
from publisher.pages.components.score_pad import draw_score_pad
from publisher.pages.dealt_game import Kit
from publisher.pages.note_sheets import MAP as NOTE_MAP
from publisher.paper.boxes import Box, Point
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import double_frame, towards
from publisher.paper.pdf import Page
from publisher.paper.text import Bold, text_height
from publisher.paper.theme import CUT, HAIRLINE, HEADING, INK, KICKER, NOTE, RUST, RUST_TINT, SMALL, TINY, Pen
from publisher.paper.tokens import PAWN_LENGTH, TOKEN, Token, cut_grid, folded_strip, pawn_row, token_strips

_TIMING_STRIP = 10
_CAPTION_WIDTH = 50.0
_WIDE = 3**0.5
"""A hex’s width between flat sides, in radii."""


def tokens_page(kit: Kit, players: Sequence[Player]) -> Page:
    page, flow = cutting_sheet(kit, "Tokens")
    flow.paragraph(TOKEN_STEPS)
    strips = [
        [*report_tokens(kit, player), action_token(player, "camera", "camera"), action_token(player, "hut", "town")]
        for player in players
    ]
    # A stack is checked two phases after it is made, so phases three apart never need their tokens at once.
    half = TIMINGS // 2
    strips += [[Token(_timing(phase), _timing(phase + half))] * _TIMING_STRIP for phase in range(1, half + 1)]
    box = flow.take(2 * TOKEN * len(strips)).inset((page.width - TOKEN * len(strips[0])) / 2, 0)
    token_strips(page, box.x, box.y, strips)
    corner = Box(box.x + TOKEN * _TIMING_STRIP + 3, box.bottom - 2 * TOKEN * half + 4, 34, 84)
    notes = Flow(page, corner, SMALL, gap=3)
    page.place(folded_strip(), corner.x, notes.take(15).y)
    notes.paragraph("Folded, a sighting token shows its owner on one side and its animal on the other.")
    notes.paragraph(
        (
            Bold("Timing tokens "),
            "have a number on each side. Lay one on each new pile of sightings, with that phase’s number on top.",
        )
    )
    return Page(page, "Tokens")


def pawns_page(kit: Kit, island: Island, players: Sequence[Player]) -> Page:
    page, flow = cutting_sheet(kit, "Pawns, diamonds and score pad")
    flow.paragraph(PAWN_STEPS)
    leader = pawn_side("Leader", RUST, RUST_TINT)
    leader.icon(TOKEN / 2, 7.5, "flag", 9, RUST)
    row = flow.take(PAWN_LENGTH)
    pawns = pawn_row(page, 0.2, row.y, [*(side for player in players for side in [player_pawn(player)] * 2), leader])
    [card] = cut_grid(page, Box(pawns.right, row.y, row.right - pawns.right - 0.2, row.height), 1, 1)
    _draw_species(page, card, kit)
    _draw_diamonds(flow, kit, players, island)
    draw_score_pad(flow, kit, players)
    return Page(page, "Pawns, species card, lory diamonds and score pad")


def _timing(phase: int) -> Drawing:
    face = Drawing(TOKEN, TOKEN, repeated=True)
    face.rectangle(face.box.inset(0.8), Pen(paled(RUST, 0.8), 0.3), radius=3)
    face.label(TOKEN / 2, 5.8, str(phase), HEADING.sized(17).inked(paled(INK, 0.4)))
    face.label(TOKEN / 2, 11, f"check at {(phase + 1) % TIMINGS + 1}", TINY)
    return face


def _draw_species(page: Drawing, card: Box, kit: Kit) -> None:
    art, inner = kit.art, card.inset(4.5)
    double_frame(page, card.inset(1.8), RUST)
    page.icon(inner.x + 5.5, inner.y + 7.5, art.emblem, 11, RUST)
    page.text(inner.x + 13, inner.y + 2.2, "LOST SPECIES", KICKER.sized(7))
    page.paragraph(Box(inner.x + 13, inner.y + 3, inner.width - 13, 11), art.quarry, HEADING, middle=True)
    words, rule = inner.below(inner.y + 15), [Bold(kit.art.rule_texts[LOST])]
    # A very long rule takes the caption's room.
    if text_height(art.quarry_note, NOTE, words.width) + text_height(rule, SMALL, words.width) <= words.height:
        words = words.below(page.paragraph(words, art.quarry_note, NOTE))
    page.paragraph(words, rule, SMALL.sized(11), middle=True)


def _draw_diamonds(flow: Flow, kit: Kit, players: Sequence[Player], island: Island) -> None:
    """Each has the scale of the map on its owner's note sheet. They nest in two slanting rows."""
    radii = [IslandMap(island, NOTE_MAP, player.side).radius for player in players]
    largest, page = max(radii), flow.page
    box = flow.take(max(6.5 * largest + 3, 60))
    left = (box.width - _CAPTION_WIDTH - 4.5 * _WIDE * largest) / 2
    for place, (player, radius) in enumerate(zip(players, radii, strict=True)):
        row, column = divmod(place, 2)
        x = left + (_WIDE * largest + 0.75) * (2 * column + row) + _WIDE * largest / 2
        _draw_diamond(page, (x, box.y + 1 + largest + row * (3 * largest + 1.5)), radius, player, kit.art.icons[LORY])
    words = (
        "\nCut round each. It fits the map on its owner’s note sheet: slide and turn it to see where the lories can be."
    )
    page.paragraph(
        Box(box.right - _CAPTION_WIDTH, box.y + 1, _CAPTION_WIDTH, 22), (Bold("Lory diamonds"), words), SMALL
    )


def _draw_diamond(page: Drawing, first: Point, radius: float, player: Player, icon: str) -> None:
    """`first` is the centre of the top left hex."""
    step = _WIDE * radius
    second = towards(first, 90, step)
    centres = [first, second, towards(second, 150, step), towards(first, 150, step)]
    for centre in centres:
        page.polygon([towards(centre, 60 * side, radius) for side in range(6)], HAIRLINE, player.tint)
        page.icon(*centre, icon, max(3, 0.8 * radius), player.ink)
    shore = ((240, 300, 0, 60), (0, 60, 120), (60, 120, 180, 240), (180, 240, 300))
    page.polygon([towards(at, bearing, radius) for at, own in zip(centres, shore, strict=True) for bearing in own], CUT)
    player.draw_mark(page, *towards(second, 210, step / 2), min(3, max(1.8, radius / 4)))
