//! A YAML file, taken in turn for cases, a ledger, a profile and a battery.
#![no_main]

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use entrospec_fuzz::{catalogue, surviving};
use entrospec_runner::spec::{Case, Catalogue};

const FILE: &str = "specs/ledger/input.yaml";

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(catalogue);
/// Something for a ledger's globs to match.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    fs::create_dir_all("specs/ledger").unwrap();
    CATALOGUE.cases(Some(&entrospec_fuzz::project("spec/health/rct.yaml"))).unwrap()
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| surviving(input, || {
    let known = &*CASES;
    fs::write(FILE, input).unwrap();
    let text = String::from_utf8_lossy(input);
    // Each reading parses anew, so a file is read only as what it might be.
    let _ = if text.contains("numbering") {
        CATALOGUE.ledger(Some(Path::new("specs")), known).map(drop)
    } else if text.contains("family") {
        CATALOGUE.battery(FILE).map(|battery| drop((battery.ample_words(), battery.choose(&[]))))
    } else if text.contains("expect") || text.contains("refuses") {
        CATALOGUE.cases(Some(Path::new(FILE))).map(drop)
    } else {
        CATALOGUE.monitor_profile(FILE).map(drop).or_else(|_| CATALOGUE.profile(FILE).map(drop))
    };
}));
