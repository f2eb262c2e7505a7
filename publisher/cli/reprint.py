"""The command that prints a kit or a season again, byte for byte."""

from collections.abc import Sequence

import msgspec

from publisher.model.codes import Code
from publisher.pages.dealt_game import STICKER, Kit
from publisher.pages.mode import USUAL_MODE
from publisher.paper.pdf import Printing
from publisher.solo.policy import DEFAULT_STRENGTH
from publisher.translation import ENGLISH

RECORD_FILE, TRACK_FILE = "secret/game.json", "secret/track.toml"


def reprint_options(
    kits: Sequence[Kit], track: str, language: str, printing: Printing, **more: tuple[object, object]
) -> list[str]:
    """Options that are at their defaults are left out, so that the line is short enough to type.

    `more` has each of the command's own options, as given and by default.
    """
    kit, strengths = kits[0], {kit.record.rival.strength for kit in kits if kit.record.rival}
    facts = kit.facts[:1] if len(set(kit.facts)) == 1 else kit.facts
    given_and_default = {
        "mode": (kit.mode.name, USUAL_MODE),
        "rival": (strengths.pop() if len(strengths) == 1 else DEFAULT_STRENGTH, DEFAULT_STRENGTH),
        "track": (track if track_file(kit) else "", ""),
        "players": (kit.players, kit.mode.seats),
        "facts": (",".join(map(str, facts)), ""),
        **more,
        "lang": (language, ENGLISH),
        "paper": (printing.paper, Printing().paper),
        "ink": (printing.ink, Printing().ink),
    }
    return [f"--{name} {given}" for name, (given, default) in given_and_default.items() if given != default]


def reprint_command(kit: Kit, components: bool, flip: str, language: str, printing: Printing) -> str:
    own = {"sticker": (kit.sticker, STICKER), "flip": (flip, "short")}
    options = reprint_options([kit], TRACK_FILE, language, printing, **own)
    # A code cannot hold a user's island or species, but the record does.
    source = RECORD_FILE if Code.parse(kit.record.code).fingerprints else kit.record.code
    return " ".join(["fieldpress kit", source, *options, *["--components"] * components])


def track_file(kit: Kit) -> bytes:
    """A copy of the user's own time track, since theirs may have moved by the time of a reprint. Otherwise empty."""
    if kit.track == kit.setting.track:
        return b""
    lines = [
        f"{name} = {msgspec.json.encode(value).decode()}" for name, value in msgspec.structs.asdict(kit.track).items()
    ]
    return "\n".join([f"# The time track of game {kit.record.code}.", *lines, ""]).encode()
