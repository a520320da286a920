//! The specs, their results, the vectors and the adapters inside the binary.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use entrospec_core::record::conformance::Outcome;
use entrospec_runner::spec::{Catalogue, Embedded};
use entrospec_runner::subject::{BuiltIn, Subject};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::exit::Error;
use crate::{implementations, sources};

/// Names the folder of public sample files.
pub const SAMPLES_VARIABLE: &str = "ENTROSPEC_SAMPLES";

static SPEC: Dir = include_dir!("$CARGO_MANIFEST_DIR/spec");
static VECTORS: Dir = include_dir!("$CARGO_MANIFEST_DIR/vectors");
static ADAPTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/impls/external");

fn add(files: &mut Embedded, root: &str, folder: &'static Dir) {
    files.extend(folder.files().map(|file| (format!("{root}/{}", file.path().display()), file.contents())));
    folder.dirs().for_each(|inner| add(files, root, inner));
}

pub(crate) fn files() -> Embedded {
    let mut files = Embedded::new();
    add(&mut files, "spec", &SPEC);
    add(&mut files, "vectors", &VECTORS);
    files
}

pub(crate) fn adapters() -> Embedded {
    let mut files = Embedded::new();
    add(&mut files, "impls/external", &ADAPTERS);
    files.retain(|name, _| !name.contains("/__pycache__/"));
    files
}

/// Without `samples`, the folder comes from the environment.
pub fn catalogue(samples: Option<PathBuf>) -> Catalogue {
    let samples = samples.or_else(|| std::env::var_os(SAMPLES_VARIABLE).map(PathBuf::from));
    Catalogue::new(entrospec_procedures::procedures(), files(), samples).with_sources(sources::all())
}

/// Of the built-in batteries, which a record names and does not hold.
pub fn batteries_sha256() -> String {
    let files = SPEC.get_dir("batteries").into_iter().flat_map(Dir::files);
    hex::encode(files.fold(Sha256::new(), |hasher, file| hasher.chain_update(file.contents())).finalize())
}

/// The built-in implementations as the runner takes them, the base first.
pub fn subjects() -> Vec<BuiltIn> {
    let base = implementations::base();
    implementations::all().iter().map(|own| BuiltIn::new(own, &base)).collect()
}

pub fn subject(name: &str) -> Result<BuiltIn, Error> {
    implementations::named(name)?;
    Ok(subjects().into_iter().find(|subject| subject.identity().name == name).expect("the name is known"))
}

/// The committed conformance table in figures. The gate keeps it current.
#[derive(Default, Serialize, Deserialize)]
pub struct Tallies {
    /// By implementation. A case on shared code counts with the outcome of that code.
    pub outcomes: BTreeMap<String, BTreeMap<Outcome, usize>>,
    /// The gate's trials that a hardware model lacks the range for.
    pub out_of_range: BTreeSet<String>,
}

/// How a built-in implementation fares on the gate tier, without the cases on public sample files.
pub fn conformance_tally(implementation: &str) -> Option<BTreeMap<Outcome, usize>> {
    let mut tallies: Tallies = serde_json::from_str(include_str!("../../reports/conformance.json")).ok()?;
    tallies.outcomes.remove(implementation)
}
