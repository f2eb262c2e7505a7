"""The island's tokens and pawns, the species card and the lory diamonds."""

from collections.abc import Sequence

from publisher.games.lost_species.components.time_track import TIMINGS
from publisher.games.lost_species.words import LORY, LOST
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
from publisher.pages.kit import Kit
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import double_frame, towards
from publisher.paper.pdf import Page
from publisher.paper.text import Bold
from publisher.paper.theme import CUT, HEADING, INK, KICKER, NOTE, RUST, RUST_TINT, SMALL, TINY, Pen
from publisher.paper.tokens import PAWN_LENGTH, TOKEN, Token, cut_grid, pawn_row, token_strips

_TIMING_STRIP = 10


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
    note = Box(box.x + TOKEN * _TIMING_STRIP + 3, box.bottom - 2 * TOKEN * half + 3, 30, 80)
    words = "\nEach has two numbers. Lay one on each new pile of sightings, with the number of the phase on top."
    page.paragraph(note, (Bold("Timing tokens"), words), SMALL)
    return Page(page, "Tokens")


def pawns_page(kit: Kit, players: Sequence[Player]) -> Page:
    page, flow = cutting_sheet(kit, "Pawns, diamonds and score pad")
    flow.paragraph(PAWN_STEPS)
    leader = pawn_side("Leader", RUST, RUST_TINT)
    leader.icon(TOKEN / 2, 7.5, "flag", 9, RUST)
    row = flow.take(PAWN_LENGTH)
    pawns = pawn_row(page, 0.2, row.y, [*(side for player in players for side in [player_pawn(player)] * 2), leader])
    [card] = cut_grid(page, Box(pawns.right, row.y, row.right - pawns.right - 0.2, row.height), 1, 1)
    _draw_species(page, card, kit)
    flow.y += 2
    flow.paragraph((Bold("Lory diamonds. "), "Cut round each. Try it on your note sheet, any way round."))
    for player, cell in zip(players, flow.take(105).grid(2, 2), strict=True):
        page.centre(_diamond(kit, player, 15), *cell.centre)
    draw_score_pad(flow, kit, players)
    return Page(page, "Pawns, species card, lory diamonds and score pad")


def _timing(phase: int) -> Drawing:
    face = Drawing(TOKEN, TOKEN, repeated=True)
    face.circle(TOKEN / 2, TOKEN / 2, 6.6, Pen(RUST, 0.3))
    face.label(TOKEN / 2, 5.6, str(phase), HEADING.sized(17).inked(INK))
    face.label(TOKEN / 2, 10.4, f"until {(phase + 1) % TIMINGS + 1}", TINY)
    return face


def _draw_species(page: Drawing, card: Box, kit: Kit) -> None:
    art, inner = kit.art, card.inset(4.5)
    double_frame(page, card.inset(1.8), RUST)
    page.icon(inner.x + 5.5, inner.y + 7.5, art.emblem, 11, RUST)
    page.text(inner.x + 13, inner.y + 2.2, "LOST SPECIES", KICKER.sized(7))
    y = page.paragraph(Box(inner.x + 13, inner.y + 3, inner.width - 13, 11), art.quarry, HEADING, middle=True)
    y = page.paragraph(Box(inner.x, inner.y + 15, inner.width, 9), art.quarry_note, NOTE)
    page.paragraph(inner.below(y + 1), [Bold(kit.setting.rule_texts[LOST])], SMALL.sized(11), middle=True)


def _diamond(kit: Kit, player: Player, radius: float) -> Drawing:
    """Two hexes one above the other, and one to each side."""
    tile = Drawing(5 * radius, 2 * 3**0.5 * radius)
    middle = tile.box.centre
    reaches = {0: 3**0.5 / 2, 90: 1.5, 180: 3**0.5 / 2, 270: 1.5}
    centres = [towards(middle, bearing, reach * radius) for bearing, reach in reaches.items()]
    for centre in centres:
        tile.polygon([towards(centre, 30 + 60 * side, radius - 1.2) for side in range(6)], fill=player.tint)
        tile.icon(*centre, kit.art.icons[LORY], 0.8 * radius, player.ink)
    corners = ((330, 30, 90), (30, 90, 150, 210), (150, 210, 270), (210, 270, 330, 30))
    tile.polygon(
        [towards(at, bearing, radius) for at, own in zip(centres, corners, strict=True) for bearing in own], CUT
    )
    player.draw_mark(tile, *middle, 2.8)
    return tile
