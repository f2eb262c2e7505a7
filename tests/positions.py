"""Random half-solved maps, with random clues of every kind that are true of their solutions."""

from dataclasses import dataclass, replace
from functools import cache

from publisher.games.catalogue import GAMES
from publisher.model.chance import Chance
from publisher.model.clues import Alike, Band, Compare, Count, If, Related, Side, Some
from publisher.proof.bitsets import is_true
from publisher.puzzles.reasoned_solution import reason
from publisher.puzzles.solver.elimination import Endgame, Premise, propagators_of, rules_of
from publisher.puzzles.solver.marks import Sheet, bits
from publisher.puzzles.solver.propagators import follow

BOARDS = ("round", "narrow", "standard", "expert", "junior")


@cache
def world_of(board):
    if board in ("standard", "expert"):
        return GAMES["planet-x"].choose({"sky": board}, 1)[1].world
    if board != "junior":
        species = "siau-scops-owl" if board == "round" else "monkey-grasshopper"
        return GAMES["lost-species"].choose({"island": board, "species": species}, 1)[1].world
    island, cells = world_of("round"), range(1, 9)
    return replace(
        island,
        totals={"lory": 2, "toad": 2, "lost": 1, "empty": 3},
        rules={},
        relations={
            name: {cell: tuple(other for other in near[cell] if other in cells) for cell in cells}
            for name, near in island.relations.items()
        },
        regions={name: tuple(cell for cell in region if cell in cells) for name, region in island.regions.items()},
    )


@dataclass
class Position:
    sheet: Sheet
    chance: Chance
    solution: int
    marks: int

    @property
    def layout(self):
        return dict(self.sheet.facts(self.solution))

    def place(self):
        world, chance = self.sheet.world, self.chance
        if world.regions and chance.below(2):
            return chance.pick(list(world.regions))
        return tuple(sorted(chance.shuffled(world.cells)[: 2 + chance.below(3)]))

    def quota(self, total):
        least = self.chance.below(total + 1)
        return least, self.chance.pick([least, least, total]) if least else self.chance.below(total)

    def plain_clue(self):
        world, chance = self.sheet.world, self.chance
        what, to = (chance.pick(world.contents),), (chance.pick(world.contents),)
        total, kind = world.total(what), chance.below(12)
        if kind < 6:
            return Count(what, self.place(), *self.quota(total))
        if kind == 6 and world.ring and total > 1:
            return Band(what, total + chance.below(5))
        names = [name for name in world.relations if name in ("adjacent", "same-terrain", "opposite", "within-2")]
        need = chance.pick([(1, world.total(to))] * 3 + [(1, 1), (2, 2)])
        return Related(what, chance.pick(names), to, need, *chance.pick([(0, 0), (total, total), self.quota(total)]))

    def twist_clue(self, depth=1):
        world, chance = self.sheet.world, self.chance

        def part():
            return self.twist_clue(depth - 1) if depth and not chance.below(4) else self.plain_clue()

        def side():
            return Side(tuple(chance.shuffled(world.contents)[: 1 + (not chance.below(5))]), self.place())

        return chance.pick(
            [
                lambda: Compare(side(), side(), chance.pick(["more", "equal"])),
                lambda: Alike(tuple(sorted(chance.shuffled(world.cells)[:2])), bool(chance.below(2))),
                lambda: If(part(), part()),
                lambda: Some((part(), part()), 1, 1),
                lambda: Some((part(), part(), part()), 2, 2),
                lambda: Some((part(), part(), part()), *self.quota(3)),
            ]
        )()

    def count_of(self, content):
        return lambda: Count((content,), self.place(), *self.quota(self.sheet.world.totals[content]))

    def keeps_from(self, content):
        world, chance = self.sheet.world, self.chance
        relation = "same-terrain" if world.regions else "opposite"
        return Related((chance.pick(world.visible),), relation, (content,), (1, world.totals[content]), 0, 0)

    def true_clue(self, make):
        while not is_true(clue := make(), self.sheet.world, self.layout):
            pass
        return Premise(self.sheet, [clue])


def position(board, seed, tenths_left):
    """A legal layout, and its marks among a random share of the wrong ones."""
    sheet, chance, solution = Sheet(world_of(board)), Chance("position", board, seed), 0
    rules = propagators_of(rules_of(sheet))
    while not solution:
        solution = follow(sheet, rules, sheet.blank)
        while solution.bit_count() > sheet.size:
            mark = chance.pick(list(bits(solution & ~(sheet.known(solution) * sheet.column))))
            solution = follow(sheet, rules, sheet.circle(solution, mark)) or follow(sheet, rules, solution ^ mark)
    marks = solution | sum(mark for mark in bits(sheet.blank) if chance.below(10) < tenths_left)
    return Position(sheet, chance, solution, sheet.settle(marks))


@cache
def stalls():
    """Positions in which glances have done all they can, with their clues. Ideas need several about one content."""
    found = []
    for board in BOARDS:
        for seed in range(120):
            at = position(board, seed, 5 + seed % 3)
            content = at.chance.pick(at.sheet.world.visible[:3])
            makers = [at.plain_clue] * 3 + [at.twist_clue] * 2 + [at.count_of(content)] * 4
            clues = [at.true_clue(make) for make in makers]
            if is_true(apart := at.keeps_from(content), at.sheet.world, at.layout):
                clues.append(Premise(at.sheet, [apart]))
            marks = follow(at.sheet, propagators_of([*clues, *rules_of(at.sheet)]), at.marks)
            if marks != at.solution and Endgame.is_near(at.sheet, marks):
                found.append((at, clues, marks))
    return [*found, double_duty()]


def double_duty():
    """Two clues that each need two of the three empty areas. Chance seldom comes up with these."""
    at = position("junior", 0, 10)
    empty, full = ([cell for cell, held in at.layout.items() if (held == "empty") == wanted] for wanted in (1, 0))
    places = [tuple(sorted([*empty[first : first + 2], full[first]])) for first in (0, 1)]
    return at, [Premise(at.sheet, [Count(("empty",), cells, 2, 3)]) for cells in places], at.marks


@cache
def solved_positions():
    """Solutions to half-solved maps with clues of every kind, which no generator has made tidy."""
    found = []
    for board in BOARDS:
        for seed in range(16):
            at, clues = position(board, seed, 5), []
            makers = [at.twist_clue, at.plain_clue, at.count_of(at.chance.pick(at.sheet.world.visible[:3]))]
            rules = rules_of(at.sheet)
            for make in makers * 4:
                clues.append(at.true_clue(make))
                is_close = at.sheet.count_fillings(follow(at.sheet, propagators_of([*clues, *rules]), at.marks)) < 300
                if is_close and (worked := reason(at.sheet, clues, at.marks, at.solution)):
                    found.append(worked)
                    break
    return found
