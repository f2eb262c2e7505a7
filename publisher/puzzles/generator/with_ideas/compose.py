"""Edition C's generator. It plots a puzzle forward, along the path that will solve it, from one key to the next.

Codes are promises: once this edition is released, nothing here or in the solver may alter which clues it chooses.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

from publisher.dealing.dealer import Candidate
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.clues import Clue
from publisher.model.codes import Code
from publisher.model.puzzle_record import Level
from publisher.proof.table import Table
from publisher.puzzles.generator.compose import given_cells
from publisher.puzzles.generator.draft import Deck
from publisher.puzzles.generator.pools import left_off
from publisher.puzzles.generator.with_ideas.acceptance import accepted
from publisher.puzzles.generator.with_ideas.limits import Brief, Grade
from publisher.puzzles.generator.with_ideas.plot import Plot
from publisher.puzzles.generator.with_ideas.search import Search
from publisher.puzzles.generator.with_ideas.twists import TWISTERS
from publisher.puzzles.promises import species_rule
from publisher.puzzles.solver.marks import Sheet
from publisher.puzzles.worked_solution import WorkedSolution

_CHOOSY_DRAFTS = 6
"""After so many, the brief asks for less, and every second draft may be a hundredth longer."""
_MOST_LONGER = 25
_DRAFTS_PER_DECK = 10
_DRAFTS_PER_THEME = 2
_ENDINGS = 3
_FEWEST_LAYOUTS = 20


def compose(
    grades: Mapping[Level, Grade], setting: Setting, pool: Sequence[Candidate], level: Level, code: Code
) -> WorkedSolution:
    world, grade, twister, featured = setting.world, grades[level], TWISTERS[code.twist], species_rule(setting)
    chance = Chance("puzzle", code.edition, level, code.twist or "", code.board, code.variant, code.seed)
    table = _table_without(featured, setting)
    if (legal := table.where_all(featured)).bit_count() < _FEWEST_LAYOUTS:
        raise FieldpressError("the rules leave too few layouts")
    if featured and legal == table.everything:
        raise FieldpressError("the species' rule rules nothing out, and in this edition it must matter")
    size = len(world.cells)
    length, listed = grade.limits.most_length(size) + twister.length, grade.limits.most_clues(size) // 4
    for tried in range(grade.drafts):
        # A fresh deck now and then keeps a long search from filling the memory.
        if tried % _DRAFTS_PER_DECK == 0:
            deck = Deck(Sheet(world), pool, left_off(setting))
        # Keeping a theme for a second draft stops the easiest one from making every puzzle.
        if tried % _DRAFTS_PER_THEME == 0:
            lead, star = chance.shuffled(world.visible)[:2]
            # A child's clues seldom name an area.
            most_listed = 0 if grade.is_concrete and chance.below(3) else listed
            brief = Brief(level, grade, chance.pick(grade.keys), twister.wanted, length, most_listed, lead, star)
        if tried >= _CHOOSY_DRAFTS:
            longer = length * (100 + min((tried - _CHOOSY_DRAFTS) // 2, _MOST_LONGER)) // 100
            twists = range(min(brief.twists[0], 1), brief.twists.stop)
            brief = replace(brief, twists=twists, most_length=longer, most_listed=listed, is_choosy=False)
        blank = _blank(deck, table, legal, chance, brief, twister.listed(world, brief.twists[0]))
        for plot in islice(Search(brief, twister).finished(blank), _ENDINGS):
            if worked := accepted(plot, brief):
                return worked
    raise FieldpressError(f"no clues of that grade were found in {grade.drafts} tries")


def _table_without(featured: Sequence[Clue], setting: Setting) -> Table:
    """The layouts that obey all but the species' rule."""
    if not featured:
        return setting.table
    rules = {name: tuple(part for part in rule if part not in featured) for name, rule in setting.world.rules.items()}
    return Table(replace(setting.world, rules=rules))


def _blank(deck: Deck, table: Table, legal: int, chance: Chance, brief: Brief, listed_twists: int) -> Plot:
    """A plot with no clues, and with any cells that its level gives."""
    sheet, start, shown, grade = deck.sheet, deck.start, table.everything, brief.grade
    if grade.open_cells:
        layout = table.nth(chance.below(legal.bit_count()), legal)
        start = given_cells(deck, sheet.marks_of(layout), grade.open_cells, chance)
        for cell, content in sheet.facts(sheet.newly_known(deck.start, start)):
            shown &= table.columns[content][cell]
    plot = Plot(
        deck,
        sheet,
        chance,
        start,
        marks=start,
        table=table,
        legal=shown & legal,
        untwisted=shown & legal,
        layouts=shown & legal,
        decoys=None if legal == table.everything else shown & ~legal,
        most_listed=brief.most_listed,
        listed_twists=listed_twists,
        allows_givens=grade.is_plain,
    )
    return plot.at(plot.glanced(start))
