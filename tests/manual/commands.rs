//! The commands in the manual's `sh` blocks. `ci/guides` follows the guides in full.

use rayon::prelude::*;

use crate::pages::{self, assert_none};
use crate::shell::{calls, lines, misuse, printed, run};

/// Short and sound, so that a command which needs more data is inconclusive.
const STAND_INS: &str = "
    entrospec generate sha256-ctr --bytes 125000 | tee capture.bin > trng.bin
    entrospec generate sha256-ctr --bytes 10000 --bits 4 --to symbols -o raw.bin
    entrospec generate sha256-ctr --bytes 10000 --bits 1 --to symbols -o ringosc.bin
    entrospec generate sha256-ctr --bytes 10000 --to bits -o trng.txt
    entrospec generate sha256-ctr --bytes 10000 -o outputs.bin
    (echo delta; entrospec generate sha256-ctr --bytes 20000 --bits 16 --to decimal) > deltas.csv
    entrospec generate sha256-ctr --bytes 15000 --bits 12 --to decimal | cat -n > adc.csv
    entrospec noise discrete-laplace --scale 10 --count 2e4 --source sha256-ctr > noise.txt
    entrospec unpack impls/external";

/// How the quick lines start, and their exit status on the stand-ins.
const QUICK: &[(&str, i32)] = &[
    ("entrospec qualify capture.bin --out", 0),
    ("entrospec qualify ringosc.bin", 3),
    ("entrospec qualify deltas.csv", 3),
    ("entrospec qualify raw.bin --format symbols --bits 4 --profile noise-source --claim 2.5", 3),
    ("entrospec battery sp800-22 capture.bin", 0),
    ("entrospec battery rabbit capture.bin", 0),
    ("entrospec entropy non-iid raw.bin --bits 4 --format symbols", 0),
    ("entrospec entropy non-iid raw.bin --claim 2.5", 3),
    ("entrospec entropy non-iid deltas.csv --column delta --mask", 0),
    ("entrospec entropy iid raw.bin --bits 4", 0),
    ("entrospec entropy frequencies raw.bin", 0),
    ("entrospec entropy conditioning --n-in 512 --n-out 256 --nw 256 --h-in 400", 0),
    ("entrospec entropy wide --source parity-groups --bits 32", 0),
    ("entrospec monitor raw.bin", 0),
    ("entrospec cutoffs --entropy", 0),
    ("entrospec audit --samples noise.txt", 0),
    ("entrospec noise discrete-gaussian capture.bin", 0),
    ("entrospec generate --list", 0),
    ("entrospec generate sha256-ctr --set label=a", 0),
    ("entrospec generate ctr-drbg", 0),
    ("entrospec convert trng.bin", 0),
    ("entrospec convert adc.csv", 0),
    ("entrospec simulate rct --source", 0),
    ("entrospec conform runs --impl fast", 0),
];

/// Each with its page.
fn manual_lines() -> Vec<(String, String)> {
    let of_page = |page: &pages::Page| -> Vec<_> {
        page.blocks("sh").flat_map(lines).map(|line| (page.path.display().to_string(), line)).collect()
    };
    pages::all().iter().flat_map(of_page).collect()
}

#[test]
fn every_command_parses() {
    let lines = manual_lines();
    let calls: Vec<_> =
        lines.iter().flat_map(|(page, line)| calls(line).into_iter().map(move |call| (page, call))).collect();
    assert!(calls.len() > 100);
    assert_none(calls.iter().filter_map(|(page, call)| Some(format!("{page}: {}", misuse(call)?))));
}

#[test]
fn the_quick_commands_run() {
    let folder = tempfile::tempdir().unwrap();
    printed(folder.path(), STAND_INS);
    let mut lines = manual_lines();
    lines.retain(|(page, _)| !page.contains("/guides/"));
    let fault = |&(start, expected): &(&str, i32)| {
        let Some((_, line)) = lines.iter().find(|(_, line)| line.starts_with(start)) else {
            return Some(format!("no line of the manual starts with `{start}`"));
        };
        let output = run(folder.path(), line);
        let error = String::from_utf8_lossy(&output.stderr);
        (output.status.code() != Some(expected)).then(|| format!("`{line}`: {}. {error}", output.status))
    };
    assert_none(QUICK.par_iter().filter_map(fault).collect::<Vec<_>>());
}
