"""Prints the table of every command's time and memory; docs/performance.md has the method.

python3 ci/timings.py target/release/entrospec > reports/timings.md
"""

import argparse
import functools
import math
import os
import re
import resource
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from timing_inputs import Inputs
from timing_jobs import COMMANDS, FIXED, FORMS, Job

# Runs that are shorter than this in all are repeated, and the least counts.
STEADY_SECONDS = 0.1
MOST_REPEATS = 5
JUDGED = (0, 1, 3)
REFUSED = 2


@dataclass(frozen=True, order=True)
class Run:
    cpu: float
    wall: float
    megabytes: float
    status: int

    def __str__(self) -> str:
        figures = f"{seconds(self.cpu)} / {seconds(self.wall)} / {self.megabytes:.0f}"
        if self.status in JUDGED:
            return figures
        note = {REFUSED: "refused", -9: "**stopped**"}.get(self.status, f"**exit {self.status}**")
        return f"{figures}, {note}"


def seconds(value: float) -> str:
    return f"{value:.{3 if value < 0.1 else 2 if value < 10 else 1}f}"


class Timer:
    def __init__(self, inputs: Inputs, timeout: float) -> None:
        self.inputs, self.timeout, self.faults = inputs, timeout, 0
        self.known = functools.cache(self.best)

    def once(self, line: str, simd: str = "") -> Run:
        command, _, piped = line.partition(" < ")
        feeder = subprocess.Popen(["cat", piped or os.devnull], stdout=subprocess.PIPE)
        start = time.perf_counter()
        with feeder, tempfile.TemporaryFile() as errors:
            process = subprocess.Popen(
                [self.inputs.entrospec, *shlex.split(command)],
                stdin=feeder.stdout,
                stdout=subprocess.DEVNULL,
                stderr=errors,
                env={**os.environ, "ENTROSPEC_SIMD": simd},
            )
            alarm = threading.Timer(self.timeout, process.kill)
            alarm.start()
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            alarm.cancel()
            if process.returncode not in JUDGED:
                self.faults += process.returncode != REFUSED
                errors.seek(0)
                print(f"{line}: {errors.read(300).decode(errors='replace').strip()}", file=sys.stderr)
        return Run(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1000, process.returncode)

    def best(self, job: Job, data: str, size: float, simd: str) -> Run:
        runs: list[Run] = []
        while len(runs) < MOST_REPEATS and sum(run.cpu for run in runs) < STEADY_SECONDS:
            runs.append(self.once(self.inputs.fill(job.line, data, size, job.unit), simd))
            if runs[-1].status not in JUDGED:
                return runs[-1]
        return min(runs)

    def sizes(self, job: Job, data: str) -> list[str]:
        small, usual, large = (self.known(job, data, job.usual * scale, "") for scale in (job.small, 1, 10))
        if job.by_chance or large.status not in JUDGED:
            return [str(small), str(usual), str(large), "by chance" if job.by_chance else ""]
        allowed = 10 * math.log(10 * job.usual) / math.log(job.usual)
        if large.cpu > allowed * usual.cpu:
            large = min(large, self.best(job, data, 10 * job.usual, ""))
        growth = large.cpu / usual.cpu
        marked = f"**{growth:.1f}**" if growth > allowed else f"{growth:.1f}"
        return [str(small), str(usual), str(large), marked]


def table(title: str, about: str, header: str, rows: Iterable[list[str]]) -> None:
    """Prints nothing where there is no row."""
    for number, row in enumerate(rows):
        if number == 0:
            print(f"\n## {title}\n\n{about}\n\n| {header} |\n{'|---' * len(row)}|")
        print(f"| {' | '.join(row)} |", flush=True)


def amount(job: Job) -> str:
    return f"{job.usual:.3g} {job.unit}".replace("e+0", "e").replace("e+", "e")


def report(timer: Timer, commands: set[str], wanted: str) -> None:
    def chosen(jobs: list[Job]) -> list[Job]:
        return [job for job in jobs if wanted in job.name and job.command in commands | {"--version"}]

    def growing(jobs: list[Job]) -> Iterable[list[str]]:
        return (
            [job.name, amount(job), data, *timer.sizes(job, data)]
            for job in chosen(jobs)
            for data in job.data
        )

    def levels(job: Job) -> list[str]:
        best, portable = (timer.known(job, "clean", job.usual, simd).cpu for simd in ("", "portable"))
        return [job.name, amount(job), seconds(best), seconds(portable), f"{portable / best:.1f}"]

    sizes = "usual size | data | small | usual | ten times | growth"
    about = "Growth is in CPU time from the usual size to ten times that, and is bold above n log n."
    table("Commands", about, f"command | {sizes}", growing(COMMANDS))
    about = "One reader serves every command, and `entropy frequencies` does little else."
    table("Input forms", about, f"form | {sizes}", growing(FORMS))
    about = "TestU01 fixes the sizes of SmallCrush and Crush. Of Crush's 96 tests, four of the costliest run."
    fixed = (
        [job.name, data, str(timer.known(job, data, job.usual, ""))]
        for job in chosen(FIXED)
        for data in job.data
    )
    table("Start-up, and work of one size", about, "command | data | time", fixed)
    about = "CPU seconds on clean data, at this processor's best level and with `ENTROSPEC_SIMD=portable`."
    main_jobs = (levels(job) for job in chosen(COMMANDS + FIXED) if job.by_level)
    table("SIMD levels", about, "command | size | best | portable | ratio", main_jobs)


def processor() -> str:
    facts = Path("/proc/cpuinfo").read_text()
    model = re.search(r"model name\s*: (.*)", facts)
    level = "AVX2" if " avx2 " in facts else "no AVX2"
    return f"{model[1] if model else os.uname().machine} ({level}) with {len(os.sched_getaffinity(0))} cores"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("entrospec", type=Path)
    parser.add_argument("filter", nargs="?", default="", help="part of a row's name")
    parser.add_argument("--timeout", type=float, default=60, help="seconds after which a run is stopped")
    arguments = parser.parse_args()
    entrospec = arguments.entrospec.resolve()
    usage = subprocess.run([entrospec, "--help"], capture_output=True, text=True, check=True).stdout
    commands = set(re.findall(r"^  ([a-z][a-z-]*)  ", usage, re.MULTILINE)) - {"help"}
    print(f"""# Timings

Made by `python3 ci/timings.py ENTROSPEC` on {processor()}.
Each cell is CPU seconds / wall seconds / peak MB. [The method](../docs/performance.md) explains the data.""")
    with tempfile.TemporaryDirectory() as folder:
        timer = Timer(Inputs(entrospec, Path(folder)), arguments.timeout)
        report(timer, commands, arguments.filter)
    untimed = commands - {job.command for job in COMMANDS + FIXED}
    if untimed:
        print(f"\nNot timed: {', '.join(f'`{command}`' for command in sorted(untimed))}.")
    spent = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"\nThe whole run took {spent.ru_utime + spent.ru_stime:.0f} CPU seconds.")
    sys.exit(1 if timer.faults else 0)


if __name__ == "__main__":
    main()
