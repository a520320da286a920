"""The files that ci/timings.py runs the commands on. Each is made once, outside the timing."""

import itertools
import random
import re
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

# In bytes or lines: a prime, so that no test's block divides it.
PERIOD = 1009
SOURCES = {"clean": ["sha256-ctr"], "biased": ["biased", "--set", "p=0.9375"]}
NOISE_SCALES = {"clean": "10", "biased": "1/3"}
# Biased bits are slow to draw, so longer captures repeat so many bytes.
MOST_BIASED_BYTES = 125_000_003
BATTERY = """name: Crush's sorting tests
each_test_from: start
tests:
  - {family: collision-over, params: {n: SIZE, d: 65536, t: 2}}
  - {family: birthday-spacings, params: {n: SIZE, d: 2097152, t: 3}}
  - {family: close-pairs, params: {n: SIZE, t: 3, m: 30}}
  - {family: max-oft, params: {n: SIZE, d: 1000, t: 2}}
"""


class Inputs:
    def __init__(self, entrospec: Path, folder: Path) -> None:
        self.entrospec, self.folder = entrospec, folder

    def fill(self, line: str, data: str, size: float, unit: str) -> str:
        """Fills in {n}, the size; {out}, a new folder; and the files that `make` knows."""
        width = re.search(r"(\d+).bit", unit)
        bits = int(size) * (int(width[1]) if width else 1)

        def field(found: re.Match[str]) -> str:
            match found[1]:
                case "n":
                    return f"{size:.12g}"
                case "out":
                    return tempfile.mkdtemp(dir=self.folder)
                case "noise" | "battery" | "timestamps":
                    return str(self.file(found[1], data, int(size)))
                case "clean_evidence":
                    return str(self.file("evidence", "clean", bits))
                case "shards":
                    return " ".join(str(self.file(f"shard{part}", data, bits)) for part in (1, 2))
            return str(self.file(found[1], data, bits))

        return re.sub(r"\{(\w+)\}", field, line)

    def file(self, kind: str, data: str, size: int) -> Path:
        path = self.folder / f"{data}-{size}.{kind}"
        if not path.exists():
            self.make(path, kind, data, size)
        return path

    def make(self, path: Path, kind: str, data: str, size: int) -> None:
        match kind:
            case "packed":
                self.packed(path, data, size // 8)
            case "restarts":
                self.run("generate", "splitmix64", "--bytes", str(size // 8), "-o", path)
            case "noise":
                self.noise(path, data, size)
            case "timestamps":
                intervals = self.file("packed", data, 8 * size).read_bytes()
                write(path, (b"%d\n" % time for time in itertools.accumulate(1 + each for each in intervals)))
            case "battery":
                path.write_text(BATTERY.replace("SIZE", str(size)))
            case "profile":
                path.write_text("sp800-22:\n")
            case "table":
                with self.file("decimal", data, size).open("rb") as values:
                    rows = (b"%d,%s" % row for row in enumerate(values))
                    write(path, itertools.chain([b"time,delta\n"], rows))
            case "evidence":
                self.qualify(path, [self.file("packed", data, size)])
            case "shard1" | "shard2":
                captures = [self.file("packed", each, size) for each in SOURCES]
                self.qualify(path, captures, "--shard", f"{kind[-1]}/2")
            case form:
                self.run("convert", self.file("packed", data, size), "--to", form, "--drop-tail", "-o", path)

    def packed(self, path: Path, data: str, length: int) -> None:
        if data == "biased" and length > MOST_BIASED_BYTES:
            self.packed(path, data, MOST_BIASED_BYTES)
            with path.open("rb") as start, path.open("ab") as end:
                while end.tell() < length:
                    end.write(start.read(min(1 << 20, length - end.tell())))
        elif data in SOURCES:
            self.run("generate", *SOURCES[data], "--bytes", str(length), "-o", path)
        else:
            block = 1000 * (bytes(PERIOD) if data == "constant" else random.Random(1).randbytes(PERIOD))
            write(path, (block[: length - start] for start in range(0, length, len(block))))

    def noise(self, path: Path, data: str, count: int) -> None:
        if data in NOISE_SCALES:
            draw = ["noise", "discrete-laplace", "--scale", NOISE_SCALES[data], "--count", str(count)]
            with path.open("wb") as output:
                subprocess.run(
                    [self.entrospec, *draw, "--source", "splitmix64", "--bytes", "1e10"],
                    stdout=output,
                    stderr=subprocess.DEVNULL,
                    check=True,
                )
        else:
            lines = self.file("noise", "clean", PERIOD).read_bytes().splitlines(keepends=True)
            write(path, itertools.islice(itertools.cycle(lines if data == "periodic" else [b"0\n"]), count))

    def qualify(self, out: Path, captures: list[Path], *flags: str) -> None:
        profile = self.file("profile", "clean", 0)
        self.run("qualify", *captures, "--format", "packed", "--profile", profile, *flags, "--out", out)

    def run(self, *arguments: str | Path) -> None:
        done = subprocess.run([self.entrospec, *arguments], capture_output=True, text=True, check=False)
        if done.returncode not in (0, 1, 3):
            raise RuntimeError(done.stderr)


def write(path: Path, pieces: Iterable[bytes]) -> None:
    with path.open("wb") as output:
        output.writelines(pieces)
