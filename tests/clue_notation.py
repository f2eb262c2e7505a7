"""A short notation for clues, and the worlds that sample sentences speak of."""

from dataclasses import replace

from publisher.games.lost_species.setting import Expedition
from publisher.games.lost_species.shipped import shipped_island, shipped_species
from publisher.games.planet_x.setting import Sky
from publisher.model.clues import Alike, Band, Compare, Count, If, Related, Side, Some

ISLAND = Expedition(shipped_island("narrow"), shipped_species("zugs-monitor")).world
SKY = Sky("expert").world
JUNIOR = replace(
    ISLAND,
    totals={"lory": 2, "toad": 2, "cuscus": 1, "lost": 1, "empty": 1},
    relations={
        name: {cell: tuple(other for other in others if other <= 7) for cell, others in cells.items() if cell <= 7}
        for name, cells in ISLAND.relations.items()
    },
    regions={name: tuple(cell for cell in cells if cell <= 7) for name, cells in ISLAND.regions.items()},
    rules={},
)


def clue_in(text, separators=";,"):
    """Reads "lory 0-0 adjacent 1-2 toad", "toad 1-1 in swamp", "comet band 5", "lory in 1+2 more toad in hills",
    "4 same 9", "4 unlike 9", "if: A; B" or "some 1-1: A; B". Inside one of the last two, commas part the clues.
    """
    head, colon, rest = text.partition(":")
    if colon:
        parts = tuple(clue_in(part, separators[1:]) for part in rest.split(separators[0]))
        return If(*parts) if head.split() == ["if"] else Some(parts, *_span(head.split()[1]))
    match text.split():
        case what, "band", size:
            return Band((what,), int(size))
        case one, ("same" | "unlike") as word, other:
            return Alike((int(one), int(other)), word == "same")
        case these, "in", here, left_is, those, "in", there:
            return Compare(Side(_names(these), _place(here)), Side(_names(those), _place(there)), left_is)
        case what, amount, "in", where:
            return Count(_names(what), _place(where), *_span(amount))
        case what, amount, relation, need, to, *types:
            return Related(_names(what), relation, _names(to), _span(need), *_span(amount), bool(types))
    raise ValueError(text)


def _span(text):
    return tuple(map(int, text.split("-")))


def _names(text):
    return tuple(text.split("+"))


def _place(text):
    return tuple(map(int, text.split("+"))) if text[0].isdigit() else text
