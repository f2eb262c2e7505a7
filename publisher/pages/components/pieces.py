"""The faces of tokens and pawns, and the sheets that they are cut from."""

from publisher.pages.components.players import Player
from publisher.pages.kit import Kit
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
    "Cut them apart and fold all three lines with the print outside. Glue one end under the other, to make a tent.",
)

_CAPTION = TINY.inked(INK)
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
        face.icon(6.3, 6.2, kit.art.icons[content], 7.8)
        player.draw_mark(face, 12.3, 2.8, 1.9)
        face.label(TOKEN / 2, 12.6, kit.art.name_of(content).removesuffix(" planet"), _CAPTION, width=TOKEN - 1)
        tokens += [Token(face, back)] * world.totals[content]
    return tokens


def action_token(player: Player, icon: str, word: str) -> Token:
    """Turned over once it is spent."""
    face, back = Drawing(TOKEN, TOKEN, repeated=True), Drawing(TOKEN, TOKEN, repeated=True)
    face.rectangle(face.box.inset(0.8), Pen(player.ink, 0.3), player.tint, radius=1.5)
    face.icon(6.2, 6.6, icon, 7, player.ink)
    player.draw_mark(face, 11.9, 3.1, 1.9)
    face.label(TOKEN / 2, 12.2, word, _NAME)
    player.draw_mark(back, TOKEN / 2, 4, 1.9)
    back.label(TOKEN / 2, 8.6, word, TINY)
    back.label(TOKEN / 2, 11.6, "spent", TINY)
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
