"""The rules in our own words, cut down to those that can apply to a hunt."""

from collections.abc import Sequence

from publisher.aids.searching_for_legends import rules
from publisher.aids.searching_for_legends.rules import (
    ACADEMY,
    GHOST,
    GRADUATE,
    REGIONS,
    SMALL_TABLE,
    TIME_TRIAL,
    Hunt,
)
from publisher.aids.widgets import Fact, ours
from publisher.paper.text import Bold, Rich

MINUTES = "–".join(map(str, rules.TRIAL_MINUTES))


def listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}"


def summary(hunt: Hunt) -> str:
    parts = [rules.MODES[mode] for mode in hunt.modes if hunt.modes_chosen]
    if len(hunt.players) == 1:
        parts.append("Solo" if hunt.solo else f"{hunt.players[0]} players")
    return " · ".join([*parts, *["First game"] * hunt.first_game])


def target(hunt: Hunt) -> Fact:
    if not hunt.targets:
        return Fact("Timer", MINUTES, "minutes, with no return to HQ")
    if hunt.first_game:
        return Fact("Target score", str(hunt.targets[0]), "for a first game")
    if len(hunt.targets) == 1:
        return Fact("Target score", str(hunt.targets[0]), "in strength, before any bonus")
    few = "two or solo" if 1 in hunt.players else "two players"
    note = f"{rules.SMALL_GROUP_TARGET} for {few};\n{rules.FIRST_GAME_TARGET} for a first game"
    return Fact("Target score", str(rules.TARGET), note)


def key_facts(hunt: Hunt) -> list[Fact]:
    return [
        Fact("Assignments", str(rules.ASSIGNMENTS), "each, kept secret" if not hunt.solo else "dealt to you"),
        Fact("Starting Items", str(rules.STARTING_ITEMS), "each" if not hunt.solo else "in your hand"),
        Fact("Hand limit", str(rules.HAND_LIMIT), "plus Packs, which lie on the table"),
        target(hunt),
    ]


_TWO_PILES = "Shuffle Supplies and Weapons as one pile, and Hunting and Plot Twists as another."
_ACADEMY_DECKS = "Make the six Item decks from the second pile, then spread the first on top of them"


def set_up_steps(hunt: Hunt) -> list[Rich]:
    who = "yourself" if hunt.solo else "each player"
    count = hunt.players[0] if len(hunt.players) == 1 else 0

    def in_all(each: int) -> str:
        return f" ({each * count} in all)" if count > 1 else ""

    steps: list[Rich] = [
        *[f"For the best game, take out {listed(rules.GHOST_LEAVES_OUT)}."] * hunt.surely(GHOST),
        (
            Bold("Shuffle every deck."),
            " Lay out ",
            Bold("ObCo HQ"),
            " and the ",
            Bold("six Region decks"),
            " as on the map.",
        ),
        (
            f"Give {who} a Hunter, a Field Guide and ",
            Bold(f"{rules.ASSIGNMENTS} secret Legendary Assignments"),
            f"{in_all(rules.ASSIGNMENTS)}.",
        ),
        "Put the spare Hunters and Assignments face down under the HQ card. Nothing is ever drawn there.",
    ]
    if hunt.surely(ACADEMY, GRADUATE, TIME_TRIAL):
        steps += [
            _TWO_PILES,
            (
                f"Deal {who} ",
                Bold(f"{rules.ACADEMY_GEAR} Item"),
                f" from the first pile{in_all(rules.ACADEMY_GEAR)} and ",
                Bold(f"{rules.ACADEMY_OTHERS} Items"),
                f" from the second{in_all(rules.ACADEMY_OTHERS)}.",
            ),
            (
                f"{_ACADEMY_DECKS}. ",
                Bold("Shuffle each deck." if hunt.surely(GRADUATE) else "Do not shuffle these decks."),
            ),
        ]
    else:
        items = (Bold(f"{rules.STARTING_ITEMS} Items"), in_all(rules.STARTING_ITEMS))
        steps.append((f"Deal {who} ", *items, ". The rest make the six Item decks between the Regions."))
    piles = (
        ("two discard piles", " beside HQ") if hunt.surely(SMALL_TABLE) else ("six discard piles", " round the edge")
    )
    hunters = "your Hunter" if hunt.solo else "every Hunter"
    steps.append(("Leave room for ", Bold(piles[0]), f"{piles[1]}, and stand {hunters} on HQ."))
    if hunt.surely(TIME_TRIAL):
        steps.append(("Roll a die for the active Region, and set a timer for ", Bold(f"{MINUTES} minutes"), "."))
    if not hunt.solo:
        steps.append(("Whoever has the ", Bold("next birthday"), " starts, and play passes to the left."))
    return steps


def other_set_ups(hunt: Hunt) -> list[list[Rich]]:
    """For a table that has not chosen its mode."""
    deal = f"Deal each player {rules.ACADEMY_GEAR} Item from the first and {rules.ACADEMY_OTHERS} from the second."
    changes = {
        ACADEMY: f"{_TWO_PILES} {deal} {_ACADEMY_DECKS}. Do not shuffle the decks.",
        GRADUATE: "Set up as for Academy, then shuffle each Item deck.",
        SMALL_TABLE: "Use two discard piles, beside HQ, and none round the edge.",
        TIME_TRIAL: f"Set up as for Academy, with a die and a timer for {MINUTES} minutes. It has its own tracker.",
    }
    rows: list[list[Rich]] = [[rules.MODES[mode], text] for mode, text in changes.items() if mode in hunt.modes]
    if GHOST in hunt.modes:
        rows.append(["Ghost, Regions", "The solo modes. Each has its own tracker, with its rules."])
    return rows


def turn_steps(hunt: Hunt) -> list[tuple[str, str, Rich]]:
    travel = (
        "Move up to your Speed. ",
        Bold("Before or after"),
        " moving, play any number of Items, but none that you drew this round, except during a Hunt.",
    )
    trade = ("You may discard one Item, ", Bold("and also"), " trade with a Hunter on your deck or an adjacent one.")
    return [
        ("footprints", "Travel and play Items", travel),
        ("card", "Discard", "You may discard one Item.") if hunt.solo else ("card", "Discard and trade", trade),
        (
            "target",
            "Resupply or Hunt",
            ("On an Item deck, Resupply: ", Bold(f"draw {rules.RESUPPLY}"), ". On a Region, ", Bold("Hunt"), "."),
        ),
    ]


def item_rules(hunt: Hunt) -> list[Rich]:
    if hunt.surely(SMALL_TABLE):
        discards = (
            "Played Items go on the two discard piles beside HQ; “adjacent” is the one on your side of the map. To "
            "shuffle a deck with its discards, take the smaller pile and the nearest Item deck, put 16 cards back, and "
            "share the rest evenly among the other decks. The rulebook does not say how an empty deck is remade."
        )
    else:
        discards = (
            "Played Items are discarded beside the nearest Item deck (clockwise on a tie). Remake an empty Item deck "
            "from its discards or, if it has none, from the two nearest discard piles."
        )
    return [discards, *["Some cards may also be played out of turn."] * (not hunt.solo)]


ASSISTING = "Hunters on that Region, or on an Item deck next to it, may assist."
OUTCOMES: list[tuple[str, str, Rich]] = [
    ("trophy", "Higher", (Bold("Capture"), " the creature. If it is your Assignment, show that at once.")),
    ("footprints", "Equal", (Bold("Retreat"), " to an adjacent Region.")),
    ("skull", "Lower", (Bold("Retreat and miss a round."), " If it was a Legendary, discard an Item as well.")),
]


def after_a_hunt(hunt: Hunt) -> list[Rich]:
    escape = "Shuffle a creature that is not captured back into its deck."
    if hunt.surely(TIME_TRIAL):
        escape = "A creature that leaves play without being captured leaves the game: roll the die again."
    return [
        escape,
        "After a won Hunt, give up a Backpack to take back two of the Items used, or a Fanny Pack for one.",
        "While you miss a round, you cannot play cards" + ("." if hunt.solo else ", trade or be stolen from."),
    ]


_ENDINGS: dict[str, Rich] = {
    GHOST: (
        "The game ends when ",
        Bold(f"the Ghost has {rules.SOLO_LIMIT}"),
        f", or when you have {rules.SMALL_GROUP_TARGET} before any bonus and are back at HQ.",
    ),
    REGIONS: (
        "Take one last turn when ",
        Bold(f"a Region has {rules.REGION_LIMIT}"),
        " or ",
        Bold(f"all together have {rules.SOLO_LIMIT}"),
        f". If you are at HQ with {rules.SMALL_GROUP_TARGET} before any bonus, the game ends after one more flip.",
    ),
    TIME_TRIAL: ("Play stops ", Bold("the moment the timer does"), ". Nobody returns to HQ."),
}


def ending(hunt: Hunt) -> Rich:
    for mode, text in _ENDINGS.items():
        if hunt.surely(mode):
            return text
    if hunt.solo:
        return "Each solo mode ends in its own way, which its tracker gives."
    fact = target(hunt)
    others = f" ({' '.join(fact.note.split())})" if len(hunt.targets) > 1 else ""
    text = [
        "Return to HQ with ",
        Bold(f"{fact.figure} points"),
        f" of strength before any bonus{others}, or with ",
        Bold("both Assignments"),
    ]
    text.append(". Everybody else then takes one last turn.")
    if hunt.first_game and 2 in hunt.players:
        text += [" ", ours("a first game’s target also holds for two players.")]
    if not hunt.modes_chosen and not hunt.first_game:
        text.append(" Each tracker gives its own mode’s ending.")
    return text


SCORING: list[list[Rich]] = [
    ["Each creature", "Its strength.", f"{rules.WEAKEST}–{rules.STRONGEST}"],
    ["Assignment", "Your first capture of each Assignment counts double.", "× 2"],
    ["World Traveler", "A capture from all six Regions.", f"+{rules.WORLD_TRAVELER}"],
    ["Monster Match", "Each pair of creatures with the same name.", f"+{rules.MONSTER_MATCH}"],
    ["4 Horsemen", f"Each set of {listed(rules.CREATURE_TYPES)}.", f"+{rules.FOUR_HORSEMEN}"],
]

MODE_RULES: dict[str, list[Rich]] = {
    GHOST: [
        (
            "After ",
            Bold("every second round"),
            ", the Ghost scores the top card of the next Region below, with no doubling and no bonuses.",
        ),
        f"Plot Twists that you draw hit you. The game is best without {listed(rules.GHOST_LEAVES_OUT)}.",
        _ENDINGS[GHOST],
    ],
    REGIONS: [
        ("After ", Bold("every second turn"), ", the next Region below flips its top card and scores it."),
        "In place of a Hunt or Resupply, you may remove a creature that the Region you stand on has scored. "
        "That costs one run-away or cancel Item, or two for a Legendary, and you play no other card that turn.",
        "An Item that swaps hands discards and redraws your whole hand. One that steals takes a card from the Item "
        "deck that you are on or next to.",
        _ENDINGS[REGIONS],
    ],
    TIME_TRIAL: [
        ("Only ", Bold("one creature"), " is active. Roll a die for its Region, and roll again after each capture."),
        "Only that creature can be hunted, by whoever stands on its Region. An Item that ends a Hunt removes it from "
        "play. A creature that leaves play uncaptured leaves the game: roll again then too.",
        "The Searching for Legends card turns up that Region’s cards until a Legendary shows. Those passed over leave "
        "the game.",
        "Set up as for Academy. A Hunter’s own weapon may stay equipped, outside the hand limit. It can be stolen, and "
        "is lost with a lost Hunt.",
        _ENDINGS[TIME_TRIAL],
    ],
}
SOLO_TRIAL: Rich = (ours("Time Trial is not listed as a solo mode, but one player may race the timer alone."),)
