"""Numbers every clue and starting fact of a board, and chooses the clues that its booklet prints."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

from publisher.dealing.dealer import Candidate
from publisher.dealing.setting import Setting
from publisher.model.chance import Chance
from publisher.model.clues import Clue
from publisher.model.world import Fact
from publisher.proof.bitsets import satisfying
from publisher.proof.guarantees import keeps_a_fair_share
from publisher.proof.table import Table

_SAMPLE = 20_000
"""About this many layouts are enough to judge a clue's share."""
_DAMM = (
    *("0317598642", "7092154863", "4206871359", "1750983426", "6123045978"),
    *("3674209581", "5869720134", "8945362017", "9438617205", "2581436790"),
)


def number_clues(setting: Setting, chance: Chance) -> dict[Clue, int]:
    """Four digits. Clues that a later edition adds come last, and so move no other."""
    pools = (setting.research_pool, setting.conference_pool, setting.added_research)
    clues = list(dict.fromkeys(candidate.clue for pool in pools for candidate in pool))
    return dict(zip(clues, chance.shuffled(_checked_numbers(4))[: len(clues)], strict=True))


def number_facts(setting: Setting, chance: Chance) -> dict[Fact, int]:
    """Three digits."""
    world = setting.world
    facts = [(cell, content) for cell in world.cells for content in world.visible if setting.may_report(cell, content)]
    return dict(zip(facts, chance.shuffled(_checked_numbers(3)), strict=False))


def booklet_clues(setting: Setting) -> list[Candidate]:
    """What this board can deal, judged without any species' rule. Half of the pools is too rare or too common.

    Research must keep a quarter to three quarters of the layouts. A species' rule shifts each share a little, so the
    booklet takes a sixth to five sixths; `extra_clues` catches the rest.
    """
    world = setting.world
    table = setting.table
    if world.hidden in world.rules:
        table = Table(replace(world, rules={**world.rules, world.hidden: ()}))
    length, step = table.size // 8 + 1, table.size // _SAMPLE + 1

    def sampled(layouts: int) -> int:
        return int.from_bytes(layouts.to_bytes(length, "little")[::step], "little")

    columns = {content: list(map(sampled, column)) for content, column in table.columns.items()}
    sample = sampled(table.everything)
    size = sample.bit_count()

    def kept(candidate: Candidate) -> int:
        return satisfying(candidate.clue, world, columns, sample).bit_count()

    research = [each for each in _research(setting) if size <= 6 * kept(each) <= 5 * size]
    # A conference may be as rare as it likes, so only the whole table can rule one out.
    conferences = [
        each
        for each in setting.conference_pool
        if 0 < kept(each) < size or table.where(each.clue) not in (0, table.everything)
    ]
    return [*research, *conferences]


def extra_clues(setting: Setting, booklet: Sequence[Candidate]) -> list[Candidate]:
    """The research that an unusual species' rule makes fair, and that the booklet lacks. As a rule there is none."""
    if setting.world.hidden not in setting.world.rules:
        return []
    table, printed = setting.table, set(booklet)
    return [
        each for each in _research(setting) if each not in printed and keeps_a_fair_share(table, table.where(each.clue))
    ]


def _research(setting: Setting) -> list[Candidate]:
    return [*setting.research_pool, *setting.added_research]


def _checked_numbers(digits: int) -> Iterator[int]:
    """With Damm's check digit, so that neither one wrong digit nor a swap of two neighbouring ones gives another."""
    for stem in range(10 ** (digits - 2), 10 ** (digits - 1)):
        yield 10 * stem + reduce(lambda so_far, digit: int(_DAMM[so_far][int(digit)]), str(stem), 0)
