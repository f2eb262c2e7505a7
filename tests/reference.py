"""Reads a record as another program would: plain Python over its JSON, with none of our code."""

DIRECTIONS = {
    "north": (0, -2),
    "north-east": (1, -1),
    "south-east": (1, 1),
    "south": (0, 2),
    "south-west": (-1, 1),
    "north-west": (-1, -1),
}
HIDDEN = ("lost", "planet-x")


class Board:
    def __init__(self, board):
        self.sectors = board.get("sectors")
        self.areas = {area["number"]: area for area in board.get("areas", [])}
        self.cells = list(self.areas or range(1, self.sectors + 1))
        self.mountains = [set(pair) for pair in board.get("mountains", [])]

    def offset(self, a, b):
        """From b to a, in columns and half rows."""
        (ax, ay), (bx, by) = ((x["column"], 2 * x["row"] + x["column"] % 2) for x in (self.areas[a], self.areas[b]))
        return ax - bx, ay - by

    def touch(self, a, b):
        return self.offset(a, b) in DIRECTIONS.values()

    def stands(self, a, relation, b):
        if a == b:
            return False
        if self.sectors:
            distance = min((a - b) % self.sectors, (b - a) % self.sectors)
            if relation == "opposite":
                return 2 * distance == self.sectors
            return distance <= (1 if relation == "adjacent" else int(relation.split("-")[1]))
        if relation in DIRECTIONS:
            return any(self.offset(a, b) == tuple(far * step for step in DIRECTIONS[relation]) for far in range(1, 16))
        if relation == "same-terrain":
            return self.areas[a]["terrain"] == self.areas[b]["terrain"]
        if relation == "within-2":
            return any(self.stands(a, "adjacent", c) and (c == b or self.stands(c, "adjacent", b)) for c in self.cells)
        return self.touch(a, b) and ({a, b} in self.mountains) == (relation == "across-mountain")

    def inside(self, cell, region):
        if not isinstance(region, str):
            return cell in region
        if region in ("coast", "inland"):
            return (sum(self.touch(cell, other) for other in self.cells) == 6) == (region == "inland")
        if region == "by-mountain":
            return any(cell in pair for pair in self.mountains)
        return self.areas[cell]["terrain"] == region

    def is_true(self, clue, layout):
        if clue["kind"] == "compare":
            left, right = (
                sum(layout[cell] in side["what"] and self.inside(cell, side["in"]) for cell in self.cells)
                for side in (clue["left"], clue["right"])
            )
            return left > right if clue["is"] == "more" else left == right
        if clue["kind"] == "alike":
            return (layout[clue["cells"][0]] == layout[clue["cells"][1]]) == clue["same"]
        if clue["kind"] == "if":
            return not self.is_true(clue["if"], layout) or self.is_true(clue["then"], layout)
        if clue["kind"] == "some":
            return clue["min"] <= sum(self.is_true(part, layout) for part in clue["of"]) <= clue["max"]
        mine = [cell for cell in self.cells if layout[cell] in clue["what"]]
        if clue["kind"] == "band":
            return any(all((cell - first) % self.sectors < clue["size"] for cell in mine) for first in self.cells)
        if clue["kind"] == "count":
            return clue["min"] <= sum(self.inside(cell, clue["in"]) for cell in mine) <= clue["max"]
        qualified = 0
        for cell in mine:
            found = [
                layout[b] for b in self.cells if layout[b] in clue["to"] and self.stands(cell, clue["relation"], b)
            ]
            qualified += clue["need"][0] <= len(set(found) if clue.get("types") else found) <= clue["need"][1]
        return clue["min"] <= qualified <= clue["max"]

    def is_legal(self, layout, species_rules=()):
        def cells(content):
            return [cell for cell in self.cells if layout[cell] == content]

        def beside(cell):
            return [layout[other] for other in self.cells if self.stands(cell, "adjacent", other)]

        if self.sectors:
            dwarfs = cells("dwarf-planet")
            span = min(max((cell - first) % self.sectors for cell in dwarfs) for first in dwarfs) + 1
            return (
                set(cells("comet")) <= {2, 3, 5, 7, 11, 13, 17}
                and all("asteroid" in beside(cell) for cell in cells("asteroid"))
                and all("empty" in beside(cell) for cell in cells("gas-cloud"))
                and "dwarf-planet" not in beside(*cells("planet-x"))
                and span == (1 if self.sectors == 12 else 6)
            )
        return (
            sum(self.touch(a, b) for a in cells("lory") for b in cells("lory")) == 10
            and all(self.stands(a, "within-2", b) for a in cells("cuscus") for b in cells("cuscus") if a != b)
            and all(beside(cell).count("empty") >= 2 for cell in cells("toad"))
            and "cuscus" not in beside(*cells("python"))
            and len(beside(*cells("lost"))) >= 2
            and all(self.is_true(rule, layout) for rule in species_rules)
        )


def layout_of(record):
    return {int(cell): content for cell, content in record["solution"].items()}


def appearance(content):
    return "appears-empty" if content in ("empty", *HIDDEN) else content
