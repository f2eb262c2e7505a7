import json
import signal
from functools import cache

import pytest
from click.testing import CliRunner
from hypothesis import settings

from publisher.cli.main import fieldpress

# A shell starts a background job with Ctrl-C ignored, and some tests send it.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

DEALS = {
    "narrow": "--island narrow",
    "round": "--island round",
    "random": "--island random",
    "standard": "--game planet-x",
    "expert": "--game planet-x --sky expert",
}


@pytest.fixture(scope="session")
def command():
    """Runs fieldpress in this process. Anything that would be a traceback fails the test."""
    return lambda *arguments: CliRunner().invoke(fieldpress, [str(each) for each in arguments], catch_exceptions=False)


@pytest.fixture(scope="session")
def made_kit(command, tmp_path_factory):
    """The folder and the JSON record of a kit, made once for each set of options."""

    @cache
    def make(options):
        folder = tmp_path_factory.mktemp("kit")
        result = command("kit", *options.split(), "-o", folder)
        assert result.exit_code == 0, result.output
        return folder, json.loads((folder / "secret/game.json").read_text())

    return make


@pytest.fixture(params=DEALS)
def deal_options(request):
    return DEALS[request.param]


@pytest.fixture
def gm_kit(made_kit, deal_options):
    return made_kit(f"{deal_options} --seed 7")
