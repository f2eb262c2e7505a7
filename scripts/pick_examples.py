"""Lists the seeds with the shortest solutions, from which to choose EXAMPLES in publisher/puzzles/book_plan.py."""

from publisher.games.catalogue import GAMES
from publisher.puzzles.book_plan import EXAMPLE_EDITION, EXAMPLES, Order
from publisher.text.solutions.explanation import explain_order

for (game, level), (choices, current) in EXAMPLES.items():
    found = []
    for seed in range(60):
        lengths = [
            len(step.text.split())
            for step in explain_order(Order(GAMES[game], choices, seed, level, EXAMPLE_EDITION)).steps
        ]
        found.append((sum(lengths), max(lengths), len(lengths), seed))
    print(f"{game}, {level}, now seed {current}")
    for total, longest, steps, seed in sorted(found, key=lambda row: row[0] + 2 * row[1])[:5]:
        print(f"  seed {seed}: {steps} steps, {total} words, {longest} in the longest")
