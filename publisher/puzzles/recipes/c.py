"""Edition C's puzzles: built round named ideas, graded by effort, with twists and a junior level."""

from functools import partial

from publisher.model.puzzle_record import TWISTS
from publisher.puzzles.book_plan import answer_of, in_given_order
from publisher.puzzles.generator.pools import clues_with_ideas
from publisher.puzzles.generator.with_ideas.compose import compose
from publisher.puzzles.generator.with_ideas.limits import GRADES
from publisher.puzzles.reasoned_solution import reason_out
from publisher.puzzles.recipe import BookStyle, Promise, PuzzleRecipe

RECIPE = PuzzleRecipe(
    edition="c",
    levels={"junior": (), "starter": (), "beginner": TWISTS, "experienced": TWISTS, "genius": TWISTS},
    pool=clues_with_ideas,
    compose=partial(compose, GRADES),
    solve=reason_out,
    promises=frozenset({Promise.IDEAS}),
    book=BookStyle(rank=in_given_order, identity=answer_of, is_varied=True),
)
