"""Edition B's puzzles: short solutions, a climax, and a starter level."""

from functools import partial

from publisher.puzzles.book_plan import by_effort, identity
from publisher.puzzles.generator.compose import compose
from publisher.puzzles.generator.limits import LIMITS
from publisher.puzzles.generator.pools import games_own_clues
from publisher.puzzles.recipe import BookStyle, Promise, PuzzleRecipe
from publisher.puzzles.worked_solution import work_out

RECIPE = PuzzleRecipe(
    edition="b",
    levels={"starter": (), "beginner": (), "experienced": (), "genius": ()},
    pool=games_own_clues,
    compose=partial(compose, LIMITS),
    solve=work_out,
    promises=frozenset({Promise.GRADED_BY_CITATIONS, Promise.BEGINNERS_NEED_NO_WHAT_IF}),
    book=BookStyle(rank=by_effort, identity=identity),
)
