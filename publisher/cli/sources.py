"""From what the user typed (a code, a record file or deal options) to a setting."""

from pathlib import Path

from publisher.cli.options import DealRequest
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.games.catalogue import game_named, game_of
from publisher.model.codes import Code
from publisher.model.records import Record


def is_file(source: str) -> bool:
    """No code has a dot or a slash in it."""
    return any(character in source for character in "./\\") or (len(source) < 100 and Path(source).is_file())


def recall(typed: str, deal: DealRequest) -> tuple[Code, Setting]:
    code = Code.parse(typed)
    game = game_of(code)
    if deal.seed is not None:
        raise FieldpressError("--seed cannot be used with a code: the code already decides it.")
    if deal.edition not in (None, code.edition):
        raise FieldpressError(f"{code} is a code of edition {code.edition.upper()}, and --edition cannot change that.")
    if deal.game_name not in (None, game.id):
        raise FieldpressError(f"{code} is a code for {game.id}, not {deal.game_name}.")
    DealRequest(game.id, None, deal.choices).game()
    return code, game.recall(code, deal.choices)


def restore(record: Record) -> Setting:
    game, code = game_named(record.game), Code.parse(record.code)
    setting = game.restore(record.board, record.species)
    if not game.is_named_by(setting, code):
        raise FieldpressError(f"The record is damaged: its board or species is not the one that its code {code} names.")
    return setting


def refuse_deal_options(deal: DealRequest) -> None:
    given = {"game": deal.game_name, "seed": deal.seed, "edition": deal.edition, **deal.choices}
    for option, value in given.items():
        if value is not None:
            raise FieldpressError(f"--{option} cannot be used with a record: the record already decides it.")
