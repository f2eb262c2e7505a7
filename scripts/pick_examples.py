"""Lists the seeds with the shortest Beginner solutions, from which to choose EXAMPLES in puzzles/book_plan.py."""

from publisher.games.catalogue import GAMES
from publisher.puzzles.book_plan import EXAMPLES, Order

for (game, level), (choices, current) in EXAMPLES.items():
    found = []
    for seed in range(150):
        lengths = [len(step.text) for step in Order(GAMES[game], choices, seed, level).make().steps]
        found.append((sum(lengths), max(lengths), len(lengths), seed))
    print(f"{game}, now seed {current}")
    for total, longest, steps, seed in sorted(found, key=lambda row: row[0] + 2 * row[1])[:5]:
        print(f"  seed {seed}: {steps} steps, {total} characters, {longest} in the longest")
