"""Edition C's puzzles."""

from dataclasses import replace

from publisher.puzzles.recipes import b

RECIPE = replace(b.RECIPE, edition="c")
