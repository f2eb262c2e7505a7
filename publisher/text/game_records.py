"""Fills in the sentences that a record carries for other programs. They are always English."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from publisher.model.clues import Clue
from publisher.model.records import GameRecord, Topic
from publisher.model.subjects import subject_of
from publisher.model.world import World
from publisher.text.sentences import words_for
from publisher.translation import ENGLISH


def worded_game(record: GameRecord, world: World) -> GameRecord:
    return replace(
        record,
        species=worded_species(record.species, world),
        research=_worded_topics(record.research, world),
        conferences=_worded_topics(record.conferences, world),
    )


def worded_species(species: Mapping[str, Any] | None, world: World, puzzle: bool = False) -> Mapping[str, Any] | None:
    if species is None:
        return None
    words = words_for(world, puzzle, code=ENGLISH)
    rules = [{**rule, "text": words.say_clue(msgspec.convert(rule, Clue))} for rule in species["rules"]]
    return {**species, "rules": rules}


def _worded_topics(topics: Iterable[Topic], world: World) -> tuple[Topic, ...]:
    words = words_for(world, code=ENGLISH)
    return tuple(
        replace(
            topic,
            topic=words.say_subject(subject_of(topic.clue, world)),
            clue=replace(topic.clue, text=words.say_clue(topic.clue)),
        )
        for topic in topics
    )
