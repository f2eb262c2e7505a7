from dataclasses import MISSING, fields

from publisher.games.orchard.game import PLACES, Orchard

from publisher.games.entry import Entry
from publisher.pages.art import Art, Board
from publisher.pages.first_round import FirstRound, Story
from publisher.pages.guide import Action, Guide, Term, conference_phase, locate_action, report_phase, research_action
from publisher.pages.no_gm_words import NoGmWords
from publisher.pages.table_phrases import TablePhrases
from publisher.paper.drawing import Drawing
from publisher.paper.theme import OUTLINE, SMALL


def phrases(kind, **given):
    """The same words for every phrase that is not given."""
    needed = [each for each in fields(kind) if each.default is each.default_factory is MISSING]
    return kind(**{each.name: "Dig." if each.type is str else ("Dig.",) for each in needed} | given)


class OrchardArt(Art):
    game_title, board_name, quarry, quarry_note = "The Orchard", "Old Orchard", "Mole", "Seldom seen"
    game_icon = emblem = "compass"
    puzzle_phrases = None

    def __init__(self, setting):
        self.setting = setting
        self.icons = dict(
            zip(setting.world.contents, ["flag", "map", "eye", "card", "question", "circle"], strict=True)
        )

    @property
    def seat_names(self):
        return {side: side.title() for side in ("north", "east", "south", "west")}

    @property
    def guide(self):
        actions = [
            Action("footprints", "Barrow", "3", "Dig.", "Count.", "barrow"),
            Action("eye", "Peek", "4", "Dig.", "Show.", "cells"),
            research_action("card", "Ask", "Dig."),
            locate_action("Dig."),
        ]
        phases = [report_phase("Guess", "Dig."), conference_phase("Gossip", "Dig.")]
        return phrases(Guide, actions=actions, phases=phases, special_cases=(), extra_score_rows=())

    @property
    def table_phrases(self):
        return phrases(
            TablePhrases, whereabouts="It is in plot {number}.", survey_label=lambda run: f"{run[0]}-{run[-1]}"
        )

    @property
    def no_gm_words(self):
        return phrases(NoGmWords)

    @property
    def first_round(self):
        claim = ((12, "mole"), (8, "empty"), (11, "empty"))
        shown = {
            "facts": (),
            "walk": (),
            "found": (1, "hive"),
            "ruled_out": (),
            "claim": claim,
            "story": phrases(Story),
        }
        asked = {"topic": "A", "clue": self.setting.research_pool[0].clue, "survey": self.setting.routes[0]}
        return phrases(FirstRound, art=self, side="south", **shown, **asked)

    def board(self, width, height, side="south", for_marks=False):
        drawing, spots = Drawing(width, height), {}
        for plot, (row, column) in PLACES.items():
            box = drawing.box.inset(1).rows(3)[row].columns(4)[column]
            drawing.rectangle(box, OUTLINE)
            drawing.label(box.x + 2.5, box.y + 2.5, str(plot), SMALL)
            marks = [each.centre for line in box.inset(1, 5).rows(2) for each in line.columns(3)]
            spots[plot] = marks if for_marks else [box.centre]
        return Board(drawing, spots, 4)

    def legend(self, page, box):
        page.label(*box.centre, "Each square is a plot.", SMALL)

    def puzzle_map(self):
        raise NotImplementedError

    def glossary(self):
        return [Term("Beside", "sharing a side.", Drawing(24, 19))]


ENTRY = Entry(Orchard(), OrchardArt, lambda kit: [])
