"""Lists the seeds with the shortest Beginner solutions, from which to choose EXAMPLES in publisher/cli/puzzles.py."""

from publisher.cli.puzzles import EXAMPLES
from publisher.games.catalogue import GAMES
from publisher.puzzles.book_plan import Order

for game, (choices, current) in EXAMPLES.items():
    found = []
    for seed in range(150):
        lengths = [len(step.text) for step in Order(GAMES[game], choices, seed, "beginner").make().steps]
        found.append((sum(lengths), max(lengths), len(lengths), seed))
    print(f"{game}, now seed {current}")
    for total, longest, steps, seed in sorted(found, key=lambda row: row[0] + 2 * row[1])[:5]:
        print(f"  seed {seed}: {steps} steps, {total} characters, {longest} in the longest")
