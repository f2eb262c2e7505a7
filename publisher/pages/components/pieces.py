"""The faces of tokens and pawns, and the sheets that they are cut from."""

from publisher.pages.components.inks import paled
from publisher.pages.components.players import Player
from publisher.pages.dealt_game import Kit
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import security_pattern
from publisher.paper.text import Bold
from publisher.paper.theme import INK, SMALL, STRONG, TINY, Ink, Pen
from publisher.paper.tokens import PAWN_SIDE, TOKEN, Token

TOKEN_STEPS = (
    Bold("Tokens. "),
    "Cut out each strip whole. Fold it along the broken line with the print outside, glue it shut, and then snip "
    "it into squares.",
)
PAWN_STEPS = (
    Bold("Pawns. "),
    "Cut them apart. Fold all three lines, print outside, and glue the marked end inside the other to make a tent.",
)

_CAPTION = TINY.inked(paled(INK))
_NAME = STRONG.sized(7)


def cutting_sheet(kit: Kit, title: str, ruler: bool = True) -> tuple[Drawing, Flow]:
    page = sheets.sheet()
    body = sheets.head(page, title, kit.kicker, "scissors")
    kit.foot(page, "Components · cut solid lines, fold broken ones", ruler)
    return page, Flow(page, body, SMALL)


def report_tokens(kit: Kit, player: Player) -> list[Token]:
    """One for each thing that a player could bet on. All share one back, which names only the owner."""
    back, world = Drawing(TOKEN, TOKEN, repeated=True), kit.setting.world
    security_pattern(back, back.box.inset(0.7))
    player.draw_mark(back, *back.box.centre, 3.9)
    tokens = []
    for content in world.visible:
        face = Drawing(TOKEN, TOKEN, repeated=True)
        face.label(TOKEN / 2, 2.3, player.name, _NAME.inked(paled(player.ink, 0.4)))
        face.icon(*face.box.centre, kit.art.icons[content], 7, paled(INK, 0.4))
        face.label(TOKEN / 2, 12.6, _caption(kit.art.name_of(content)), _CAPTION)
        tokens += [Token(face, back)] * world.totals[content]
    return tokens


def action_token(player: Player, icon: str, word: str) -> Token:
    """Turned over once it is spent."""
    face, back = Drawing(TOKEN, TOKEN, repeated=True), Drawing(TOKEN, TOKEN, repeated=True)
    face.rectangle(face.box.inset(0.8), Pen(paled(player.ink, 0.6), 0.3), player.tint, radius=1.5)
    face.icon(*face.box.centre, icon, 6, paled(player.ink))
    face.label(TOKEN / 2, 12.1, word, _CAPTION)
    back.label(*back.box.centre, word, TINY)
    back.label(TOKEN / 2, 11, "spent", TINY)
    for side in (face, back):
        side.label(TOKEN / 2, 2.9, player.name, _NAME.inked(paled(player.ink, 0.4)))
    return Token(face, back)


def player_pawn(player: Player) -> Drawing:
    side = pawn_side(player.name, player.ink, player.tint)
    player.draw_mark(side, TOKEN / 2, 7.5, 4.8)
    return side


def pawn_side(name: str, ink: Ink, tint: Ink) -> Drawing:
    """With room for a picture above the name."""
    side = Drawing(TOKEN, PAWN_SIDE, repeated=True)
    side.rectangle(Box(0, 0, TOKEN, PAWN_SIDE).inset(0.9), Pen(ink, 0.3), tint, radius=1.5)
    side.label(TOKEN / 2, 15.3, name, _NAME.inked(ink))
    return side


def _caption(name: str) -> str:
    """Its first word, if the whole name is wider than a token."""
    return name if _CAPTION.width(name) < TOKEN - 2 else name.split()[0]
