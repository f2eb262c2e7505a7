"""From what the user typed (a code, a record file or deal options) to a setting."""

from pathlib import Path

from msgspec.structs import replace

from publisher.cli.options import DealRequest
from publisher.dealing.deal import answer_surveys
from publisher.dealing.setting import SEAT_SIDES, Setting
from publisher.errors import FieldpressError
from publisher.files import naming
from publisher.games.catalogue import game_named, game_of
from publisher.model.codes import Code
from publisher.model.puzzle_record import PuzzleRecord
from publisher.model.record_files import RecordText, record_texts
from publisher.model.records import GameRecord, Record
from publisher.verification.games import check_game


def is_file(source: str) -> bool:
    """No code has a dot or a slash in it."""
    return any(character in source for character in "./\\") or (len(source) < 100 and Path(source).is_file())


def recall(typed: str, deal: DealRequest) -> tuple[Code, Setting]:
    try:
        code = Code.parse(typed)
    except FieldpressError as error:
        if len(typed) < 100 and Path(typed).is_dir():
            raise FieldpressError(
                f"{typed} is a folder. Give a code, or the record in it: secret/game.json, secret/games.jsonl or "
                "puzzles.jsonl."
            ) from error
        if is_file(typed):
            raise FieldpressError(f"{typed[:100]} names a file, and this command takes only a code.") from error
        raise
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
    game = game_named(record.game)
    setting = game.restore(record.board, record.species, record.totals if isinstance(record, PuzzleRecord) else None)
    if not record.code and isinstance(record, PuzzleRecord):  # Somebody's own puzzle has no code.
        return setting
    code = Code.parse(record.code)
    if not game.is_named_by(setting, code):
        raise FieldpressError(f"The record is damaged: its board or species is not the one that its code {code} names.")
    return game.with_shipped_names(setting, code)


def stored_games(path: Path, most: int | None = None) -> list[tuple[Setting, GameRecord]]:
    """Each game in a file, proved again, and without the file's own wording."""
    from publisher.cli.workers import run_all  # multiprocessing is slow to load, and a fresh deal does without it

    games: list[GameRecord] = []
    for record in map(RecordText.decode, record_texts(path)):
        if not isinstance(record, GameRecord):
            raise FieldpressError(f"{path} holds puzzles. Print them with: fieldpress puzzles {path}")
        if len(games) == most:
            advice = f" Give one game's code, or print them all with: fieldpress season {path}" * (most == 1)
            raise FieldpressError(f"{path} holds too many records: this command takes at most {most}.{advice}")
        games.append(record)
    with naming(path):
        return [(restore(game), game) for game in run_all(_proved, games, None, "Proving games")]


def _proved(record: GameRecord) -> GameRecord:
    setting = restore(record)
    for check in check_game(setting, record):
        if not check.holds:
            raise FieldpressError(f"game {record.code} is damaged or altered, and fails this check. {check}.")
    # In our own order of fields, whatever an editor did to the file.
    return replace(
        record.meaning(),
        code=str(Code.parse(record.code)),
        board=setting.board_record,
        species=setting.species_record,
        solution=dict(sorted(record.solution.items())),
        seats={side: record.seats[side] for side in SEAT_SIDES},
        surveys=answer_surveys(setting, record.solution),
    )


def refuse_deal_options(deal: DealRequest) -> None:
    given = {"game": deal.game_name, "seed": deal.seed, "edition": deal.edition, **deal.choices}
    for option, value in given.items():
        if value is not None:
            raise FieldpressError(f"--{option} cannot be used with a record: the record already decides it.")
