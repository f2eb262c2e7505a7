"""The island's tokens and pawns, and the lory diamonds."""

from collections.abc import Sequence

from publisher.games.lost_species.board.island import Island
from publisher.games.lost_species.contents import LORY
from publisher.games.lost_species.pages.components.time_track import TIMINGS
from publisher.games.lost_species.pages.island_map import IslandMap
from publisher.pages.components.cutting_sheets import Piece
from publisher.pages.components.pieces import (
    action_token,
    pawn_piece,
    pawn_side,
    player_pawn,
    report_tokens,
    token_piece,
)
from publisher.pages.components.players import Player, seated, with_pawns
from publisher.pages.dealt_game import Kit
from publisher.pages.note_sheets import MAP as NOTE_MAP
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import towards
from publisher.paper.theme import ACCENT, ACCENT_TINT, CUT, HAIRLINE, HEADING, INK, TINY, Pen
from publisher.paper.tokens import TOKEN, Token
from publisher.translation import _

_SIGHTINGS_A_PHASE = 2
_MESSENGERS = 2
_WIDE = 3**0.5
"""A hex’s width between flat sides, in radii."""


def island_pieces(kit: Kit, island: Island, seats: list[Player]) -> list[Piece]:
    players = seated(kit, seats)
    # Translators: the expedition leader, on its pawn and its spaces. At most 8 letters.
    leader = pawn_side(_("Leader"), ACCENT, ACCENT_TINT)
    leader.icon(TOKEN / 2, 7.5, "flag", 9, ACCENT)
    pawns = [side for player in with_pawns(kit, seats) for side in [player_pawn(player)] * 2]
    charts = [(player, IslandMap(island, NOTE_MAP, player.side)) for player in players]
    return [
        *([] if kit.mode.has_rival else _tokens(kit, players)),
        pawn_piece([*pawns, leader]),
        # A note sheet lists the areas of a very thin island, and a diamond is of no use on a list.
        *(_diamond(kit, player, chart.radius) for player, chart in charts if chart.has_room(for_marks=True)),
    ]


def _tokens(kit: Kit, players: Sequence[Player]) -> list[Piece]:
    # Translators: on the camera token. At most 10 letters.
    spendable = (("camera", _("camera")), ("hut", _("town")))
    own = [[*report_tokens(kit, player), *(action_token(player, *kind) for kind in spendable)] for player in players]
    # A pile is checked two phases after it is made, so phases three apart never need their tokens at once.
    half, most_piles = TIMINGS // 2, _SIGHTINGS_A_PHASE * len(players) + _MESSENGERS
    timings = [[Token(_timing(phase), _timing(phase + half))] * most_piles for phase in range(1, half + 1)]
    use = _("<b>Timing tokens</b> have two numbers. Lay one on each new pile of sightings, that phase’s number on top.")
    return [token_piece(own), token_piece(timings, use)]


def _timing(phase: int) -> Drawing:
    face = Drawing(TOKEN, TOKEN, repeated=True)
    face.rectangle(face.box.inset(0.8), Pen(ACCENT.lightened(0.8), 0.3), radius=3)
    face.label(TOKEN / 2, 4.9, str(phase), HEADING.sized(15).inked(INK))
    # Translators: on a timing token: the sighting phase that checks its pile. Two lines of 9 letters.
    due = _("check at {phase}").format(phase=(phase + 1) % TIMINGS + 1)
    face.paragraph(Box(1, 7.8, TOKEN - 2, 6), due, TINY, "centre", middle=True)
    return face


def _diamond(kit: Kit, player: Player, radius: float) -> Piece:
    """At the scale of the map on its owner's note sheet."""
    step = _WIDE * radius
    diamond, first = Drawing(2.5 * step, 3.5 * radius), (step / 2, radius)
    second = towards(first, 90, step)
    centres = [first, second, towards(second, 150, step), towards(first, 150, step)]
    for centre in centres:
        diamond.polygon([towards(centre, 60 * side, radius) for side in range(6)], HAIRLINE, player.tint)
        diamond.icon(*centre, kit.art.icons[LORY], 0.8 * radius, player.ink)
    shore = ((240, 300, 0, 60), (0, 60, 120), (60, 120, 180, 240), (180, 240, 300))
    outline = [towards(at, bearing, radius) for at, own in zip(centres, shore, strict=True) for bearing in own]
    diamond.polygon(outline, CUT)
    player.draw_mark(diamond, *towards(second, 210, step / 2), max(2.3, radius / 4))
    return Piece(
        diamond, _("<b>Lory diamonds.</b> Slide yours over your note sheet’s map to see where the lories fit.")
    )
