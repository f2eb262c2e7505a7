"""Edition A's puzzles: sound and graded, with no care for the length of their solutions."""

from functools import partial

from publisher.puzzles.book_plan import identity, in_given_order
from publisher.puzzles.generator.edition_a.generator import compose
from publisher.puzzles.generator.edition_a.limits import GRADES
from publisher.puzzles.generator.pools import games_own_clues
from publisher.puzzles.recipe import BookStyle, Promise, PuzzleRecipe
from publisher.puzzles.worked_solution import work_out

RECIPE = PuzzleRecipe(
    edition="a",
    levels={"beginner": (), "experienced": (), "genius": ()},
    pool=games_own_clues,
    compose=partial(compose, GRADES),
    solve=work_out,
    promises=frozenset({Promise.GRADED_BY_CITATIONS}),
    book=BookStyle(rank=in_given_order, identity=identity),
    solves_again=True,
)
