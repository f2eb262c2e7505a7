"""The commands that the manual and the help show really run, and the manual keeps up with the options."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest

from publisher.cli.main import fieldpress

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SHOWN = re.compile(r"^ *(?:\./run )?(fieldpress .*?)(?: {2,}.*)?$", re.MULTILINE)


def commands_under(group, path=()):
    yield path, group
    context = click.Context(group)
    for name in group.list_commands(context) if isinstance(group, click.Group) else ():
        yield from commands_under(group.get_command(context, name), (*path, name))


COMMANDS = dict(commands_under(fieldpress))


def shown_in(page):
    """Command lines in blocks and in running text, but for bare names and those with a PLACEHOLDER."""
    found = re.findall(rf"{SHOWN.pattern}|`(fieldpress \w+ [^`]+)`", page.read_text("utf-8"), re.MULTILINE)
    return [line for line in map("".join, found) if not re.search(r" (CODE|FILE)\b", line)]


@pytest.mark.parametrize("page", list(filter(shown_in, PAGES)), ids=lambda page: page.relative_to(ROOT).as_posix())
def test_a_pages_commands_run_in_order(command, page, tmp_path, monkeypatch):
    """Blocks whose fence names a file, as in ```toml mine.toml, are saved first."""
    monkeypatch.chdir(tmp_path)
    for name, block in re.findall(r"^```\w+ (\S+)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL):
        Path(name).write_text(block, "utf-8")
    for line in shown_in(page):
        arguments, _, target = line.partition(" > ")
        result = command(*shlex.split(arguments)[1:])
        assert result.exit_code == 0, f"{line}\n{result.output}"
        if target:
            Path(target).write_text(result.stdout, "utf-8")


@pytest.mark.parametrize("path", COMMANDS, ids=" ".join)
def test_help_shows_examples_that_parse(command, path):
    examples = SHOWN.findall(command(*path, "--help").stdout)
    assert examples
    for example in examples:
        words = shlex.split(example.partition(" > ")[0])[1:]
        depth = max(length for length in (1, 2) if tuple(words[:length]) in COMMANDS)
        COMMANDS[tuple(words[:depth])].make_context("example", words[depth:])


def test_every_option_is_in_the_manual():
    manual = " ".join(page.read_text("utf-8") for page in PAGES)
    options = {name for each in COMMANDS.values() for option in each.params for name in option.opts if name[:2] == "--"}
    assert {name for name in options if name not in manual} == {"--version"}


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("pu", "puzzles"), ("kit --mode n", "no-gm"), ("kit --species zu", "zugs-monitor"), ("aids l", "lost-expedition")],
)
def test_shell_completion(typed, offered):
    request = {
        "_FIELDPRESS_COMPLETE": "bash_complete",
        "COMP_WORDS": f"fieldpress {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    result = subprocess.run(
        [sys.executable, "-m", "publisher.cli"], env=os.environ | request, capture_output=True, text=True
    )
    assert result.stdout.split() == [f"plain,{offered}"]


def test_the_players_manual_is_short():
    assert sum(len(page.read_text("utf-8").split()) for page in (ROOT / "docs").glob("*.md")) <= 8000
