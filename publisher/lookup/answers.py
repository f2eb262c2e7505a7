"""Fills a game sheet's panels: each answer at its address, and in every other cell a decoy that looks the same."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from publisher.dealing.setting import Setting
from publisher.errors import ProofError
from publisher.lookup.clue_numbers import extra_clues
from publisher.lookup.final_answer import FinalAnswer, spell_answer
from publisher.lookup.locate import list_sums
from publisher.lookup.pack import Pack, pack_for
from publisher.lookup.panels import Address, Panel
from publisher.lookup.questions import CHECK, CLUE, FACTS, KEYS, REVEAL, RIGHT, SURVEY, VERDICTS, WRONG, Query
from publisher.model.chance import Chance
from publisher.model.clues import meaning_of
from publisher.model.records import GameRecord
from publisher.model.subjects import subject_of
from publisher.model.world import Fact
from publisher.proof.bitsets import columns_of, satisfying
from publisher.proof.guarantees import FACTS_PER_STAGE, STAGES

Contents = dict[Address, str]


@dataclass(frozen=True)
class FilledPanel:
    panel: Panel
    contents: Mapping[Address, str]


@dataclass(frozen=True)
class HiddenAnswers:
    panels: Mapping[str, FilledPanel]
    key: str
    """The name of this game's panel of reveals."""
    sums: Sequence[int]
    final_answer: FinalAnswer


def hide_answers(setting: Setting, record: GameRecord) -> HiddenAnswers:
    pack, chance = pack_for(setting), Chance("sheet", record.code)
    index, key = pack.index, chance.pick(KEYS)
    contents: dict[str, Contents] = {name: {} for name in (*setting.askable, key, CLUE, FACTS)}
    for question, answer in _answers(setting, pack, record, key):
        contents[question.panel][index.addresses[question]] = answer

    for ask, figures in index.figures.items():
        if ask in setting.world.visible:
            _even_out_letters(index.panels[ask], contents[ask], VERDICTS, chance)
        if not (shown := Counter(each for each in contents[ask].values() if each not in VERDICTS)) <= figures:
            raise ProofError("The sheet has too few decoys to hide this deal, so nothing was written.")
        _fill(index.panels[ask], contents[ask], (figures - shown).elements(), chance)
    _even_out_letters(index.panels[key], contents[key], setting.askable, chance)
    for name, make in ((CLUE, _decoy_clues), (FACTS, _decoy_facts)):
        wanted = len(index.panels[name].addresses) - len(contents[name])
        _fill(index.panels[name], contents[name], make(setting, record, wanted, chance), chance)

    panels = {name: FilledPanel(index.panels[name], own) for name, own in contents.items()}
    sums = list_sums(setting, pack.locate, record.solution, chance)
    return HiddenAnswers(panels, key, sums, spell_answer(setting.world, pack.answer_letters, record.solution, chance))


def _answers(setting: Setting, pack: Pack, record: GameRecord, key: str) -> Iterator[tuple[Query, str]]:
    for survey in record.surveys:
        yield from ((Query(SURVEY, survey.cells, ask), str(count)) for ask, count in survey.counts.items())
    for cell, content in record.solution.items():
        yield Query(REVEAL, (cell,), key), setting.appears(content)
        for claimed in setting.world.visible:
            if setting.may_report(cell, claimed):
                yield Query(CHECK, (cell,), claimed), RIGHT if claimed == content else WRONG
    for topic in (*record.research, *record.conferences):
        yield Query(CLUE, about=topic.label), str(pack.clue_numbers[meaning_of(topic.clue)])
    for side, seat in record.seats.items():
        for stage in range(STAGES):
            facts = seat.facts[stage * FACTS_PER_STAGE : (stage + 1) * FACTS_PER_STAGE]
            yield Query(FACTS, about=side, stage=stage), _fact_numbers(pack, facts)


def _even_out_letters(panel: Panel, contents: Contents, symbols: Sequence[str], chance: Chance) -> None:
    """Shows every symbol once with every letter, because a player may come to know which cell a letter stands for."""
    for addresses in panel.by_letter().values():
        shown = {contents.get(address) for address in addresses}
        free = chance.shuffled(address for address in addresses if address not in contents)
        contents.update(zip(free, [symbol for symbol in symbols if symbol not in shown], strict=False))


def _fill(panel: Panel, contents: Contents, decoys: Iterable[str], chance: Chance) -> None:
    free = [address for address in panel.addresses if address not in contents]
    contents.update(zip(free, chance.shuffled(decoys), strict=True))


def _decoy_clues(setting: Setting, record: GameRecord, wanted: int, chance: Chance) -> list[str]:
    """On this game's own topics, and mostly false: a number that somebody remembers is as often false as true."""
    pack, world = pack_for(setting), setting.world
    printed = [*pack.booklet, *extra_clues(setting, pack.booklet)]
    columns = columns_of([record.solution], world)
    dealt = [meaning_of(topic.clue) for topic in (*record.research, *record.conferences)]
    subjects = {subject_of(clue, world) for clue in dealt}
    others = chance.shuffled(each.clue for each in printed if each.subject in subjects and each.clue not in dealt)
    false = list(
        islice((clue for clue in others if not satisfying(clue, world, columns, 1)), (wanted + len(dealt)) // 2)
    )
    true = list(islice((clue for clue in others if satisfying(clue, world, columns, 1)), wanted - len(false)))
    spare = (each.clue for each in cycle(pack.booklet) if each.subject not in subjects)
    return [str(pack.clue_numbers[clue]) for clue in (*false, *true, *islice(spare, wanted - len(false) - len(true)))]


def _decoy_facts(setting: Setting, record: GameRecord, wanted: int, chance: Chance) -> list[str]:
    """With so many false ones that a fact on the sheet is no likelier to be true than any other."""
    pack = pack_for(setting)
    false = [(cell, content) for cell, content in pack.fact_numbers if record.solution[cell] == content]
    true = [fact for fact in pack.fact_numbers if fact not in false]
    untrue = len(pack.index.panels[FACTS].addresses) * FACTS_PER_STAGE * len(false) // len(pack.fact_numbers)
    groups: list[list[Fact]] = [[] for _ in range(wanted)]
    for turn, group in enumerate(groups * FACTS_PER_STAGE):
        group.append(chance.pick([fact for fact in (false if turn < untrue else true) if fact not in group]))
    return [_fact_numbers(pack, group) for group in groups]


def _fact_numbers(pack: Pack, facts: Iterable[Fact]) -> str:
    return " ".join(map(str, sorted(pack.fact_numbers[fact] for fact in facts)))
