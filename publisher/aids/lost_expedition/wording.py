"""The rules in our own words, cut down to those that can apply to an outing."""

from publisher.aids.lost_expedition import rules
from publisher.aids.lost_expedition.rules import FOUNTAIN, HEAD_TO_HEAD, MARK, MOUNTAIN, NEW_FRIENDS, SOLO, Outing
from publisher.aids.widgets import ours
from publisher.paper.text import Bold, Icon, Rich

ICONS = {FOUNTAIN: "fountain", MARK: "paw", MOUNTAIN: "peak", NEW_FRIENDS: "dog"}
_NAMES = rules.MODES | rules.DIFFICULTIES


def summary(outing: Outing) -> str:
    parts = [_NAMES[names[0]] for names in (outing.modes, outing.difficulties) if len(names) == 1]
    if len(outing.players) == 1 and outing.players[0] > 1:
        parts.append(f"{outing.players[0]} players")
    return " · ".join(parts)


def route_games(route: rules.Route) -> str:
    return " or ".join(_NAMES[game] for game in route.games).capitalize()


def route_split(route: rules.Route) -> str:
    return f"{route.before_peak} before the peak and {route.after_peak} after"


def slopes_ruling(outing: Outing) -> str:
    """Empty where the mode and the difficulty cannot disagree."""
    if len(outing.difficulties) > 1 and any(mode in rules.SLOPES for mode in outing.modes):
        counts = ", ".join(f"{name} {rules.SLOPES[name]}" for name in outing.difficulties)
        return ours(f"if you pick a difficulty, it decides ({counts}).")
    listed = " and ".join(f"{rules.SLOPES[mode]} for {mode}" for mode in outing.overruled_modes)
    return ours(f"the difficulty sets the number of slopes, though the rules also list {listed}.") if listed else ""


def set_up_steps(outing: Outing, expansion: str) -> list[Rich]:
    return {FOUNTAIN: _fountain, MARK: _mark, MOUNTAIN: _mountain, NEW_FRIENDS: _new_friends}[expansion](outing)


def _fountain(outing: Outing) -> list[Rich]:
    cards = (Bold(f"{rules.FOUNTAIN_CARDS} cards"), " with a skull ", Icon("skull"))
    warning = (
        "They make the game harder." if outing.surely_has(NEW_FRIENDS) else "A harder game: best with New Friends."
    )
    sorting = "leave out the cards that show an exclamation mark."
    return [
        ("Find the ", *cards, f". {warning}"),
        *_only_in(outing, HEAD_TO_HEAD, sorting),
        f"Shuffle {'the rest' if outing.teams > 1 else 'them'} into the adventure deck.",
    ]


def _mark(outing: Outing) -> list[Rich]:
    cards = (Bold(f"{rules.MARK_CARDS} cards"), " with a paw print ", Icon("paw"))
    return [
        ("Shuffle the ", *cards, " into the adventure deck."),
        ("Keep the ", Bold("Were-Beast"), " card to one side, by the Mark tracker."),
    ]


def _mountain(outing: Outing) -> list[Rich]:
    route, *others = routes = outing.routes
    shuffle = f"Shuffle the {rules.SLOPES_IN_BOX} slopes"
    if others:
        lines = [
            (f"\n{route_games(each)}: ", Bold(f"{each.slopes} slopes"), f", {route_split(each)}.") for each in routes
        ]
        count: Rich = (
            f"{shuffle} and take as many as your game needs. Put the rest away unseen.",
            *(run for line in lines for run in line),
        )
    else:
        spare = rules.SLOPES_IN_BOX - route.slopes
        count = (
            f"{shuffle}. Take ",
            Bold(f"{route.slopes} slopes"),
            f": {route_split(route)}. " + ("Put the rest away unseen. " if spare else ""),
            slopes_ruling(outing),
        )
    start = ("Start on ", Bold("base camp"), ".")
    order = "Lay the route: base camp, slopes, peak, slopes, lost city. Slopes lie "
    return [count, (order, Bold("face down"), ", their arrows pointing at the peak."), start]


def _new_friends(outing: Outing) -> list[Rich]:
    who = "Give each team" if HEAD_TO_HEAD in outing.modes else "Give the team"
    names = ", ".join(companion.name for companion in rules.COMPANIONS[:-1]) + f" or {rules.COMPANIONS[-1].name}"
    hardy = max(rules.COMPANIONS, key=lambda companion: companion.health)
    return [
        (f"{who} ", Bold("one companion"), f" at random: {names}."),
        (
            "Start explorers and companions on ",
            Bold(f"{rules.NEW_FRIENDS_HEALTH} Health"),
            f", whatever the difficulty. {hardy.name} has {hardy.health}.",
        ),
    ]


ENDURANCE_STEP = (
    "With any expansion, the adventure deck is ",
    Bold("never reshuffled"),
    ". The log says what happens as it runs out.",
)
ENDURANCE_RULES: list[Rich] = [
    ("The adventure deck is ", Bold("never reshuffled"), "."),
    ("If you must add a card to the path and the deck is empty, ", Bold("you lose"), "."),
    (
        "If a round ends and the deck cannot fill your hands, count it. With enough for a morning hike, share out "
        "what is left evenly and play that hike as your ",
        Bold("last chance"),
        ". With fewer, you lose.",
    ),
]


def mark_rules(outing: Outing) -> list[Rich]:
    return [
        "The Were-Beast’s Expertise is Ammunition: it may spend 1 Health in place of an Ammunition token.",
        "Nobody else can stand in for that token, even by spending 2 Health.",
        *_only_in(
            outing,
            HEAD_TO_HEAD,
            "only one explorer at the table is marked. If it is your opponent’s, your Mark takes the mark over.",
        ),
    ]


def climbing_rules(outing: Outing) -> list[Rich]:
    return [
        "Turn a slope face up as you enter it. At the peak, turn up all that are left.",
        ("Once a hike’s cards are played, begin it with the ", Bold("caption"), " on the pawn’s card."),
        *_only_in(
            outing,
            HEAD_TO_HEAD,
            "choose paths first. Whoever chose resolves their caption, then the other player does. "
            "The paths follow in the same order.",
        ),
    ]


def scouting_rules(outing: Outing) -> list[Rich]:
    if outing.modes == (SOLO,):
        order = "in the same order"
    else:
        order = "in any order" + " (solo: in the same order)" * (SOLO in outing.modes)
    return [
        ("Look at the ", Bold(f"top {rules.SCOUTED_CARDS}"), " adventure cards, or at what is left of a shorter deck."),
        f"Either discard them all, or put them all back {order}.",
        *_only_in(outing, HEAD_TO_HEAD, "do not show the cards to your opponent."),
    ]


def _only_in(outing: Outing, mode: str, rule: str) -> list[Rich]:
    """The rule names its mode only while another mode is possible."""
    if outing.modes == (mode,):
        return [rule[0].upper() + rule[1:]]
    return [(Bold(f"{rules.MODES[mode]}: "), rule)] if mode in outing.modes else []
