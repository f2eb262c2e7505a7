"""Z3 as the independent authority. It shares no reasoning with the table, only the statements."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import assert_never

import z3

from publisher.errors import ProofError
from publisher.interrupts import interrupts_deferred
from publisher.model.clues import Alike, Band, Compare, Count, If, Related, Shape, Side, Some, Statement
from publisher.model.world import Fact, Layout, World

_TIMEOUT_MS = 60_000
_MOST_STATEMENTS = 400

# Z3 would take Ctrl-C for itself and answer "unknown". Each call below defers it instead, since Z3's Python
# layer also turns an interrupt into other errors, or loses it.
_OPTIONS = {"timeout": _TIMEOUT_MS, "ctrl_c": False}


class Prover:
    """Knows that each cell holds one content, and the totals. Every rule and clue is passed to the question."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._start_afresh()

    @interrupts_deferred()
    def _start_afresh(self) -> None:
        self._solver = z3.SolverFor("QF_FD")
        self._solver.set(**_OPTIONS)
        self._terms: dict[str, z3.BoolRef] = {}
        self._names: dict[Statement, str] = {}
        self._solver.from_string(_board(self.world))

    @interrupts_deferred()
    def allows(
        self,
        true: Iterable[Statement],
        *,
        false: Iterable[Statement] = (),
        holding: Iterable[tuple[int, str]] = (),
        crossed: Iterable[Fact] = (),
    ) -> bool:
        """Whether some layout makes all of `true` true and all of `false` false, with and without the given marks."""
        if len(self._names) > _MOST_STATEMENTS:  # Z3 keeps every statement it has seen, and slows down.
            self._start_afresh()
        literals = [self._name(statement) for statement in true]
        literals += ["!" + self._name(statement) for statement in false]
        literals += [_mark(*mark) for mark in holding]
        literals += ["!" + _mark(*mark) for mark in crossed]
        assumptions = (z3.Ast * len(literals))(*(self._term(literal).ast for literal in literals))
        # Solver.check would spend longer casting its arguments than Z3 spends solving.
        verdict = z3.Z3_solver_check_assumptions(
            self._solver.ctx.ref(), self._solver.solver, len(literals), assumptions
        )
        if verdict == z3.Z3_L_UNDEF:
            raise ProofError(f"Z3 could not decide a proof ({self._solver.reason_unknown()}).")
        return bool(verdict == z3.Z3_L_TRUE)

    def _name(self, statement: Statement) -> str:
        if statement not in self._names:
            name = self._names[statement] = f"statement{len(self._names)}"
            self._solver.from_string(f"(declare-const {name} Bool)(assert (= {name} {formula(statement, self.world)}))")
        return self._names[statement]

    def _term(self, literal: str) -> z3.BoolRef:
        if literal not in self._terms:
            self._terms[literal] = z3.Not(self._term(literal[1:])) if literal[0] == "!" else z3.Bool(literal)
        return self._terms[literal]


def is_allowed_layout(world: World, layout: Layout, clues: Iterable[Statement]) -> bool:
    return _satisfiable(world, clues, [_exactly(layout)]) == [True]


def is_only_layout(world: World, layout: Layout, clues: Iterable[Statement]) -> bool:
    """Whether the rules and these clues allow this layout and no other."""
    return _satisfiable(world, clues, [_exactly(layout), f"(not {_exactly(layout)})"]) == [True, False]


def _exactly(layout: Layout) -> str:
    return f"(and {' '.join(_mark(*mark) for mark in layout.items())})"


@interrupts_deferred()
def _satisfiable(world: World, clues: Iterable[Statement], claims: Sequence[str]) -> list[bool]:
    """Whether each claim can hold with the rules and clues. A fresh solver is quickest, and leaves nothing behind."""
    solver = z3.Then("simplify", "sat", ctx=_quiet_context()).solver()
    solver.set(**_OPTIONS)
    known = "".join(f"(assert {formula(statement, world)})" for statement in (*world.all_rules, *clues))
    solver.from_string(_board(world) + known)
    verdicts = []
    for claim in claims:
        solver.push()
        solver.from_string(f"(assert {claim})")
        if (verdict := solver.check()) == z3.unknown:
            raise ProofError(f"Z3 could not decide a proof ({solver.reason_unknown()}).")
        verdicts.append(verdict == z3.sat)
        solver.pop()
    return verdicts


@cache
def _quiet_context() -> z3.Context:
    """Apart from the Provers': a fresh solver slows down with every term that its context holds."""
    return z3.Context()


def _board(world: World) -> str:
    """The marks, one to a cell, and the totals. SMT-LIB is parsed many times faster than Python can build terms."""
    script = []
    for cell in world.cells:
        marks = [_mark(cell, content) for content in world.totals]
        script += [f"(declare-const {mark} Bool)" for mark in marks]
        script.append(f"(assert {_between(marks, 1, 1)})")
    for content, total in world.totals.items():
        script.append(f"(assert {_between([_mark(cell, content) for cell in world.cells], total, total)})")
    return "".join(script)


def formula(statement: Statement, world: World) -> str:
    """A statement in SMT-LIB."""

    def inside(counted: Count | Side) -> list[str]:
        return [_holds(cell, counted.what) for cell in world.cells_in(counted.where)]

    match statement:
        case Count():
            return _between(inside(statement), statement.min, statement.max)
        case Related():
            qualified = []
            for cell, others in world.relations[statement.relation].items():
                if statement.types:
                    found = [_any(_mark(other, content) for other in others) for content in statement.to]
                else:
                    found = [_holds(other, statement.to) for other in others]
                qualified.append(f"(and {_holds(cell, statement.what)} {_between(found, *statement.need)})")
            return _between(qualified, statement.min, statement.max)
        case Band():
            bands = (world.run(first, statement.size) for first in world.cells)
            outsides = ([cell for cell in world.cells if cell not in band] for band in bands)
            return _any(f"(not {_any(_holds(cell, statement.what) for cell in outside)})" for outside in outsides)
        case Shape():
            return _any(_all(_holds(cell, statement.what) for cell in option) for option in statement.options)
        case Compare():
            # left = right just when the left's hits and the right's misses add up to the right's cells.
            left, right = inside(statement.left), inside(statement.right)
            terms = [*left, *(f"(not {term})" for term in right)]
            if statement.left_is == "more":
                return _between(terms, len(right) + 1, len(terms))
            return _between(terms, len(right), len(right))
        case Alike():
            same = _any(_all(_mark(cell, content) for cell in statement.cells) for content in world.totals)
            return same if statement.same else f"(not {same})"
        case If():
            return f"(=> {formula(statement.condition, world)} {formula(statement.then, world)})"
        case Some():
            return _between([formula(part, world) for part in statement.of], statement.min, statement.max)
        case _:
            assert_never(statement)


def _holds(cell: int, contents: Sequence[str]) -> str:
    return _any(_mark(cell, content) for content in contents)


def _all(terms: Iterable[str]) -> str:
    return f"(and true {' '.join(terms)})"


def _mark(cell: int, content: str) -> str:
    return f"{content}.{cell}"


def _any(terms: Iterable[str]) -> str:
    return f"(or false {' '.join(terms)})"


def _between(terms: Sequence[str], least: int, most: int) -> str:
    if least > min(most, len(terms)):
        return "false"
    listed = " ".join(terms)
    lower = "true" if least == 0 else _any(terms) if least == 1 else f"((_ at-least {least}) {listed})"
    upper = "true" if most >= len(terms) else f"(not {_any(terms)})" if most == 0 else f"((_ at-most {most}) {listed})"
    return f"(and {lower} {upper})"
