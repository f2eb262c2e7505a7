"""Times a cold review of a long game against that game's kit: python benchmarks/review.py [ROUNDS]

Exits with 1 if a review, with its page, takes longer than two kits.
"""

import json
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from speed import BOARDS, fieldpress

MOST_KITS = 2


def run(command: str, folder: str) -> tuple[float, str]:
    """Processor seconds, which other work on the machine disturbs less than the clock, and the output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(
        [sys.executable, *fieldpress(command)], cwd=folder, check=True, capture_output=True, text=True
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout


def long_log(exported: str) -> list[str]:
    """The facts, three topics, the conferences, 12 surveys and 8 checks. Weak surveys keep the review at work."""
    record = json.loads(exported)
    small = [survey for survey in record["surveys"] if len(survey["cells"]) == 2]
    asks = [(survey["cells"], list(survey["counts"])[-2]) for survey in small[:12]]
    return [
        "facts south 4",
        *(f"research {topic['label']}" for topic in record["research"][:3]),
        *(f"{first} {second} {what}" for (first, second), what in asks),
        *(f"conference {topic['label']}" for topic in record["conferences"]),
        *(f"sighting {cell} {asks[0][1]}" for cell in range(1, 9)),
    ]


def main() -> None:
    rounds, missed = int(sys.argv[1]) if sys.argv[1:] else 5, False
    print("| Board | Kit | Review with its page | Review / kit | Hint / kit |\n|---|--:|--:|--:|--:|")
    for board, options in BOARDS.items():
        times = []
        for seed in range(1, rounds + 1):
            with tempfile.TemporaryDirectory() as folder:
                exported = run(f"export {options} --seed {seed} --edition b", folder)[1]
                code, log = json.loads(exported)["code"], long_log(exported)
                Path(folder, "log.txt").write_text("\n".join(log), "utf-8")
                commands = (f"kit {code}", f"review {code} log.txt -o review", f"review {code} log.txt --hint")
                results = [run(command, folder) for command in commands]
                assert f"sighting {log[-1].split()[1]} " in results[1][1].replace("theory", "sighting")
                times.append([seconds for seconds, _ in results])
        kit, review, hint = map(statistics.median, zip(*times, strict=True))
        print(f"| {board} | {kit:.2f} s | {review:.2f} s | {review / kit:.2f} x | {hint / kit:.2f} x |", flush=True)
        missed |= review > MOST_KITS * kit
    sys.exit(missed)


if __name__ == "__main__":
    main()
