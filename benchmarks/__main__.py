"""Prints the table of docs/performance.md. A line appears only once both sides' results agree."""

import argparse
import compileall
import tempfile
from pathlib import Path

import pytest

from benchmarks import float_sections, sections
from benchmarks.bench import Bench

SECTIONS = {section.__name__: section for section in (*sections.SECTIONS, *float_sections.SECTIONS)}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("sections", nargs="*", help=f"some of: {', '.join(SECTIONS)}")
parser.add_argument("--rows", type=int, default=1_000_000)
arguments = parser.parse_args()
if unknown := set(arguments.sections) - set(SECTIONS):
    parser.error(f"there is no section {min(unknown)}")

# As installing would, in case this Python writes no bytecode.
for package in ("psi_tasks", "flows"):
    compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)

print("| work | ours | against | theirs | ratio |\n| --- | --: | --- | --: | --- |")
with tempfile.TemporaryDirectory(prefix="psi-bench-") as folder, Bench(Path(folder), arguments.rows) as bench:
    for name in arguments.sections or SECTIONS:
        try:
            for line in SECTIONS[name](bench):
                print(line, flush=True)
        except pytest.skip.Exception as reason:
            print(f"| {name}: not run, as {reason} | | | | |")
