"""The command, as it would be if the folders beside this file were copied into the package."""

from pathlib import Path

from publisher import editions, games
from publisher.cli.main import main

games.__path__.append(str(Path(__file__).with_name("games")))
editions.__path__.append(str(Path(__file__).with_name("editions")))

if __name__ == "__main__":
    main()
