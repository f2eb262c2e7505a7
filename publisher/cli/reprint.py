"""The command that prints a kit again, byte for byte."""

import msgspec

from publisher.model.codes import Code
from publisher.pages.dealt_game import STICKER, Kit
from publisher.pages.mode import USUAL_MODE
from publisher.paper.pdf import Printing
from publisher.solo.policy import DEFAULT_STRENGTH
from publisher.translation import ENGLISH

RECORD_FILE, TRACK_FILE = "secret/game.json", "secret/track.toml"


def reprint_command(kit: Kit, components: bool, flip: str, language: str, printing: Printing) -> str:
    """Options that are at their defaults are left out, so that the line is short enough to type."""
    rival = kit.record.rival
    given_and_default = {
        "mode": (kit.mode.name, USUAL_MODE),
        "rival": (rival.strength if rival else DEFAULT_STRENGTH, DEFAULT_STRENGTH),
        "track": (TRACK_FILE if track_file(kit) else "", ""),
        "players": (kit.players, kit.mode.seats),
        "sticker": (kit.sticker, STICKER),
        "flip": (flip, "short"),
        "lang": (language, ENGLISH),
        "paper": (printing.paper, Printing().paper),
        "ink": (printing.ink, Printing().ink),
    }
    options = [f"--{name} {given}" for name, (given, default) in given_and_default.items() if given != default]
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
