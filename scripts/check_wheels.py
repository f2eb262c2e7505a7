"""Checks that every locked package has a wheel on each system that we support: python scripts/check_wheels.py

Run it after changing requirements.lock. Without a wheel, pip would have to compile the package, and Z3 is a long build.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from packaging.requirements import Requirement


def _linux(machine: str) -> list[str]:
    """Ubuntu 22.04 has glibc 2.35, and Debian 12 has 2.36."""
    return [f"manylinux_2_{minor}_{machine}" for minor in range(17, 36)] + [f"manylinux2014_{machine}"]


SYSTEMS = {
    "macOS 12, Apple silicon": ("darwin", ["macosx_12_0_arm64"]),
    "macOS 12, Intel": ("darwin", ["macosx_12_0_x86_64"]),
    "Linux, ARM": ("linux", _linux("aarch64")),
    "Linux, x86-64": ("linux", _linux("x86_64")),
    "Windows": ("win32", ["win_amd64"]),
}


def missing_wheel(system: str, python: str) -> str:
    """What pip says about the first package that has no wheel, or nothing."""
    platform, tags = SYSTEMS[system]
    lines = (Path(__file__).parent.parent / "requirements.lock").read_text("utf-8").splitlines()
    # pip judges markers by the machine that it runs on, so they are judged here instead.
    target = {"sys_platform": platform, "python_version": python, "python_full_version": f"{python}.0"}
    locked = [Requirement(line) for line in lines if not line.startswith("#")]
    wanted = [f"{each.name}{each.specifier}" for each in locked if not each.marker or each.marker.evaluate(target)]
    with tempfile.TemporaryDirectory() as folder:
        options = ["--only-binary=:all:", "--no-deps", f"--python-version={python}", f"--dest={folder}"]
        command = [sys.executable, "-m", "pip", "download", *options, *(f"--platform={tag}" for tag in tags), *wanted]
        result = subprocess.run(command, capture_output=True, text=True)
    errors = [line for line in result.stderr.splitlines() if line.startswith("ERROR")]
    return (errors or [result.stderr])[-1] if result.returncode else ""


def main() -> None:
    failed = False
    for system in SYSTEMS:
        for python in ("3.11", "3.13"):
            fault = missing_wheel(system, python)
            print(f"{system}, Python {python}: {fault or 'every wheel is there'}", flush=True)
            failed |= bool(fault)
    sys.exit(failed)


if __name__ == "__main__":
    main()
