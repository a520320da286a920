"""What ci/timings.py times. ci/timing_inputs.py explains the fields in braces, and `< FILE` is a pipe."""

from dataclasses import dataclass

EVERY_KIND = ("clean", "constant", "periodic", "biased")
CLEAN = ("clean",)


@dataclass(frozen=True)
class Job:
    name: str
    line: str
    usual: float = 0
    unit: str = ""
    data: tuple[str, ...] = EVERY_KIND
    # The small size, as a share of the usual one.
    small: float = 0.01
    # Whether it is also timed at each SIMD level.
    by_level: bool = False
    # Whether chance sets the amount of work, so that two sizes show no growth.
    by_chance: bool = False

    @property
    def command(self) -> str:
        return self.line.split()[0]


def on_bits(
    command: str, usual: float, unit: str = "bits", *, flags: str = "", by_level: bool = False
) -> Job:
    line = f"{command} {{packed}} --format packed {flags}"
    return Job(f"`{command}`", line, usual, unit, by_level=by_level)


def simulation(unit: str, rest: str, size: str = "4-bit samples", data: tuple[str, ...] = CLEAN) -> Job:
    return Job(f"`simulate {unit}`", f"simulate {unit} {rest} --samples {{n}} --out {{out}}", 2e4, size, data)


NIBBLES = "{packed} --format packed --bits 4"
LAPLACE = "--mechanism discrete-laplace --scale 10"
ESV_CLAIMS = "--claim 3 --description test --physical yes --additional-sources no --itar no"

COMMANDS = [
    on_bits("qualify", 1e8, flags="--out {out}", by_level=True),
    on_bits("qualify --profile noise-source", 1e6, "4-bit samples", flags="--bits 4 --claim 3"),
    Job("`verify`", "verify {evidence}", 1e7, "bits", small=0.1),
    Job("`compare`, records", "compare {clean_evidence} {evidence}", 1e7, "bits", small=0.1),
    Job("`compare`, captures", "compare {packed} {packed}", 1e6, "bits", CLEAN, small=0.1),
    Job("`merge`", "merge {shards} --out {out}", 1e7, "bits", CLEAN, small=0.1),
    on_bits("battery sp800-22", 1e8, by_level=True),
    on_bits("battery rabbit", 1e8, by_level=True),
    on_bits("battery alphabit", 1e8, by_level=True),
    Job(
        "`battery custom`",
        "battery custom {battery} {packed} --format packed",
        4e5,
        "96-bit points",
        small=0.1,
    ),
    on_bits("entropy non-iid", 1e6, "4-bit samples", flags="--bits 4", by_level=True),
    Job("`entropy iid`", f"entropy iid {NIBBLES}", 1e6, "4-bit samples", by_level=True, by_chance=True),
    Job(
        "`entropy iid --all-shuffles`",
        f"entropy iid {NIBBLES} --all-shuffles",
        1e3,
        "4-bit samples",
        CLEAN,
        0.1,
    ),
    on_bits("entropy wide", 15e3, "32-bit blocks", flags="--bits 32", by_level=True),
    on_bits("entropy conditioning", 1e6, flags="--n-in 512 --n-out 256 --nw 256 --h-in 320"),
    on_bits("entropy frequencies", 1e7, "4-bit samples", flags="--bits 4"),
    on_bits("entropy counters", 1e7, "4-bit samples", flags="--bits 4"),
    on_bits("monitor", 1e8, flags="--keep-going", by_level=True),
    Job("`monitor --forward`, pipe", "monitor - --format packed --forward < {packed}", 1e8, "bits", CLEAN),
    Job(
        "`monitor --null`",
        "monitor {noise} --null discrete-laplace(10)",
        1e6,
        "values",
        by_level=True,
    ),
    Job("`audit --samples`", f"audit --samples {{noise}} {LAPLACE}", 1e6, "values"),
    Job("`audit --library`", f"audit --library built-in --draws {{n}} {LAPLACE}", 1e6, "draws", CLEAN),
    Job(
        "`noise`",
        "noise discrete-laplace --scale 10 --count {n} {packed} --format packed",
        1e6,
        "draws of up to 80 bits",
    ),
    Job("`generate`", "generate sha256-ctr --bytes {n}", 1e7, "bytes", CLEAN),
    on_bits("convert --to hex", 1e8),
    Job("`qrng model`", "qrng model sipm --seconds {n}", 10, "simulated seconds", CLEAN),
    Job("`qrng extract`", "qrng extract {timestamps} --drop-tail", 2e5, "timestamps"),
    simulation("rct", f"{NIBBLES} --cutoff 6", data=EVERY_KIND),
    simulation("apt", f"{NIBBLES} --cutoff 62"),
    simulation("monobit", f"{NIBBLES} --sequences 128"),
    simulation("runs", f"{NIBBLES} --sequences 128"),
    simulation("quantile", "{noise} --lambda 2^-7 --horizon 1000 --null normal(0,14)", "values"),
    simulation("cdf", "{noise} --lambda 2^-7 --zeta 2^-14", "values"),
    Job(
        "`simulate tdc`",
        "simulate tdc --set calibration_hits=512 --samples {n} --out {out}",
        1e5,
        "clocks",
        CLEAN,
    ),
    simulation("extractor", "{timestamps} --format decimal --bits 32", "timestamps"),
]

FORM_FLAGS = {
    "packed": "",
    "symbols": "",
    "bits": "--bits 8",
    "hex": "--bits 8",
    "decimal": "--bits 8",
    "dieharder": "--mask 0xff",
    **{f"u{width}{end}": "--mask 0xff" for width in (16, 32, 64) for end in ("le", "be")},
}

FORMS = [
    Job(f"`{form}`", f"entropy frequencies {{{form}}} --format {form} {flags}", 1e7, "bits", CLEAN)
    for form, flags in FORM_FLAGS.items()
] + [
    Job("`packed`, recognised", "entropy frequencies {packed}", 1e7, "bits", CLEAN),
    Job("`packed`, pipe", "entropy frequencies - < {packed}", 1e7, "bits", CLEAN),
    Job("`hex`, recognised, pipe", "entropy frequencies - < {hex}", 1e7, "bits", CLEAN),
    Job("a column of a table", "entropy frequencies {table} --column delta --bits 8", 1e7, "bits", CLEAN),
]

SMALLCRUSH_BITS = 7.3e9

FIXED = [
    Job("`--version`", "--version", data=CLEAN),
    Job("`cutoffs`", "cutoffs --entropy 4", data=CLEAN),
    Job("`completions`", "completions bash", data=CLEAN),
    Job("`man`", "man --out {out}", data=CLEAN),
    Job("`unpack`", "unpack spec --out {out}", data=CLEAN),
    Job("`summary`, one record", "summary {evidence}", 1e7, "bits", CLEAN),
    Job("`dashboard`, one record", "dashboard {evidence} --out {out}", 1e7, "bits", CLEAN),
    Job("`reproduce`, one figure", "reproduce thesis/figure-5.1", data=CLEAN),
    Job(
        "`esv`",
        f"esv {NIBBLES} --restart {{restarts}} {ESV_CLAIMS} --out {{out}}",
        1e6,
        "4-bit samples",
        CLEAN,
    ),
    Job("`serve`, no request", "serve", data=CLEAN),
    Job("`conform`, one group", "conform rct/ --impl fast", data=CLEAN),
    Job("`bench`, one group", "bench bench/health --impl fast --runs 1", data=CLEAN),
    on_bits("entropy restart", 1e6, "4-bit samples", flags="--bits 4 --claim 3"),
    on_bits("battery smallcrush", SMALLCRUSH_BITS, by_level=True),
    Job("`battery smallcrush`, pipe", "battery smallcrush - < {packed}", SMALLCRUSH_BITS, "bits", CLEAN),
    Job(
        "`battery smallcrush --run-on`, pipe",
        "battery smallcrush - --run-on < {packed}",
        SMALLCRUSH_BITS,
        "bits",
        CLEAN,
    ),
    on_bits("battery crush --tests 3,18,21,74 --run-on", SMALLCRUSH_BITS, by_level=True),
]
