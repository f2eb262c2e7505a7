"""The tokens and pawns that both games have."""

from collections.abc import Sequence

from publisher.pages.components.cutting_sheets import Piece
from publisher.pages.components.players import Player
from publisher.pages.dealt_game import Kit
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.icons import MARK_INKS
from publisher.paper.ornaments import security_pattern
from publisher.paper.theme import FAINT, INK, STRONG, TINY, Ink, Pen
from publisher.paper.tokens import PAWN_SIDE, TOKEN, Token, folded_pawn, folded_strip, pawn_row, token_strips
from publisher.translation import _

_PICTURE = INK.lightened(0.5)
"""A sheet holds many pictures, so the ink saver prints them in grey."""


def token_piece(strips: Sequence[Sequence[Token]], steps: str = "") -> Piece:
    folding = _(
        "<b>Tokens.</b> Cut out each strip whole, fold it with the print outside, glue it shut, and snip it into "
        "squares."
    )
    return Piece(token_strips(strips), steps or folding, folded_strip())


def pawn_piece(sides: Sequence[Drawing]) -> Piece:
    folding = _(
        "<b>Pawns.</b> Cut them apart. Fold all three lines, print outside, and glue the marked end inside the other."
    )
    return Piece(pawn_row(sides), folding, folded_pawn())


def report_tokens(kit: Kit, player: Player) -> list[Token]:
    """One for each thing that a player could bet on. All share one back, which names only the owner."""
    back, world = Drawing(TOKEN, TOKEN, repeated=True), kit.setting.world
    security_pattern(back, back.box.inset(0.7))
    player.draw_mark(back, *back.box.centre, 3.9)
    tokens = []
    for content in world.visible:
        face = _token_face(player, kit.art.icons[content], kit.art.name_of(content))
        tokens += [Token(face, back)] * world.totals[content]
    return tokens


def action_token(player: Player, icon: str, word: str) -> Token:
    """Turned over once it is spent."""
    # Translators: on the back of a token that has been used. At most 10 letters.
    back = _token_face(player, icon, _("spent"), FAINT)
    return Token(_token_face(player, icon, word, tint=player.tint), back)


def player_pawn(player: Player) -> Drawing:
    side = pawn_side(player.name, player.ink, player.tint)
    player.draw_mark(side, TOKEN / 2, 7.5, 4.8)
    return side


def pawn_side(name: str, ink: Ink, tint: Ink) -> Drawing:
    """With room for a picture above the name."""
    side = Drawing(TOKEN, PAWN_SIDE, repeated=True)
    side.rectangle(side.box.inset(0.7), Pen(ink, 0.3), tint, radius=1.5)
    side.label(TOKEN / 2, 15.3, name, STRONG.sized(7), width=TOKEN - 1.6)
    return side


def _token_face(player: Player, icon: str, caption: str, ink: Ink = _PICTURE, tint: Ink | None = None) -> Drawing:
    face = Drawing(TOKEN, TOKEN, repeated=True)
    if tint:
        face.rectangle(face.box.inset(0.6), fill=tint, radius=1.5)
    player.draw_mark(face, 3.3, 3.3, 2.3)
    face.icon(9.8, 5, icon, 6.6, MARK_INKS.get(icon, ink).lightened(ink.saver_grey))
    # Only a long word may come near the cuts.
    width = min(TOKEN - 0.4, max(TOKEN - 2, *(TINY.width(word) + 0.1 for word in caption.split())))
    face.paragraph(Box((TOKEN - width) / 2, 8.4, width, 6), caption, TINY, "centre", middle=True)
    return face
