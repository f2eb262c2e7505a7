"""The town cards of a solo game: their order, and which of them the rival takes and scores."""

from publisher.dealing.setting import Setting
from publisher.model.chance import Chance
from publisher.model.rival_rules import FACE_UP_CARDS

UNUSED_CARD_POINTS = 1
"""What a card that does not score is worth to a rival that scores cards, and never uses one."""


def town_deck(setting: Setting, code: str) -> list[int]:
    """The cards' numbers, from the top of the deck. Every strength has the same deck."""
    return Chance("town cards", code).shuffled(range(1, len(setting.rival_rules.town_cards) + 1))


def take_lowest(deck: list[int]) -> int:
    """Removes the face-up card with the lowest number. The deck's first cards are the face-up ones."""
    number = min(deck[:FACE_UP_CARDS])
    deck.remove(number)
    return number
