"""The yardstick for puzzle speed: unique but ungraded puzzles, made with Z3 and nothing else.

One incremental solver serves each setting, and each clue's term is built once, when it is first needed.
`python benchmarks/z3_only_generator.py SEED COUNT` makes puzzles on the islands and species of that seed's book.
"""

import random
import sys
from functools import lru_cache

import z3

from publisher.dealing.setting import Setting
from publisher.editions.catalogue import NEWEST
from publisher.games.catalogue import GAMES
from publisher.model.clues import Clue, Statement
from publisher.model.world import Layout
from publisher.proof.prover import formula
from publisher.puzzles.book_plan import MIXED, plan


class _Generator:
    def __init__(self, setting: Setting) -> None:
        self.world = world = setting.world
        self.pool = [candidate.clue for candidate in setting.puzzle_pool]
        self.marks = {(cell, content): z3.Bool(f"{content}.{cell}") for cell in world.cells for content in world.totals}
        self._by_name = {str(mark): mark for mark in self.marks.values()}
        self._terms: dict[Statement, z3.BoolRef] = {}
        self._switches: dict[Clue, z3.BoolRef] = {}
        self.solver = z3.SolverFor("QF_FD")
        for cell in world.cells:
            self.solver.add(z3.PbEq([(self.marks[cell, content], 1) for content in world.totals], 1))
        for content, total in world.totals.items():
            self.solver.add(z3.PbEq([(self.marks[cell, content], 1) for cell in world.cells], total))
        self.solver.add(*map(self.term, world.all_rules))

    def term(self, statement: Statement) -> z3.BoolRef:
        if statement not in self._terms:
            script = f"(assert {formula(statement, self.world)})"
            self._terms[statement] = z3.parse_smt2_string(script, decls=self._by_name)[0]
        return self._terms[statement]

    def switch(self, clue: Clue) -> z3.BoolRef:
        if clue not in self._switches:
            self._switches[clue] = z3.FreshBool()
            self.solver.add(z3.Implies(self._switches[clue], self.term(clue)))
        return self._switches[clue]

    def generate(self, chance: random.Random) -> tuple[Layout, list[Clue]]:
        # Z3's first model is always much the same, so a few random marks steer it.
        while self.solver.check(*chance.sample(list(self.marks.values()), 4)) != z3.sat:
            pass
        solution = self.solver.model()
        layout = dict(fact for fact, mark in self.marks.items() if z3.is_true(solution.eval(mark, True)))
        differs = z3.FreshBool()
        self.solver.add(z3.Implies(differs, z3.Not(z3.And([self.marks[fact] for fact in layout.items()]))))
        clues: list[Clue] = []
        while self.solver.check(differs, *map(self.switch, clues)) == z3.sat:
            other_layout = self.solver.model()
            for clue in chance.sample(self.pool, len(self.pool)):
                if z3.is_true(solution.eval(term := self.term(clue), True)) and z3.is_false(
                    other_layout.eval(term, True)
                ):
                    clues.append(clue)
                    break
            else:
                return self.generate(chance)
        for clue in list(clues):
            others = [other for other in clues if other != clue]
            if self.solver.check(differs, *map(self.switch, others)) == z3.unsat:
                clues = others
        return layout, clues


_generator = lru_cache(16)(_Generator)


def generate(setting: Setting, seed: int) -> tuple[Layout, list[Clue]]:
    """A layout, and clues that leave no other and include none to spare."""
    return _generator(setting).generate(random.Random(seed))


if __name__ == "__main__":
    for order in plan(NEWEST.puzzles(), GAMES["lost-species"], {}, int(sys.argv[1]), int(sys.argv[2]), MIXED):
        print(len(generate(order.game.choose(order.choices, order.seed)[1], order.seed)[1]), "clues")
