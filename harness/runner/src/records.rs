//! Stored records: reading one of any kind, and finding them in a folder.

use std::path::{Path, PathBuf};

use entrospec_core::record::bench::{self, Benchmark};
use entrospec_core::record::conformance::{self, Conformance};
use entrospec_core::record::{self, Record};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::spec::Stored;

/// What `--out DIR` calls the record.
pub const RECORD_FILE: &str = "record.json";
const MOST_RECORD_BYTES: u64 = 1 << 30;

pub enum AnyRecord {
    Evidence(Box<Record>),
    Conformance(Conformance),
    Bench(Benchmark),
    /// One of ours that holds no verdict on a capture or an implementation, by its schema.
    Other(String),
}

/// The record of an `--out` folder, or else the path itself.
pub fn file_of(path: &Path) -> PathBuf {
    if path.is_dir() { path.join(RECORD_FILE) } else { path.into() }
}

/// A record file, or an `--out` folder. The error names the file.
pub fn read(path: &Path) -> Result<AnyRecord, String> {
    parse(&read_json(path)?).map_err(|cause| format!("{}: {cause}", file_of(path).display()))
}

/// As stored, with any fields that this version does not know.
pub fn read_json(path: &Path) -> Result<Value, String> {
    let file = file_of(path);
    let json = |text: String| serde_json::from_str(&text).map_err(|error| format!("not a record: {error}"));
    (Stored::Disk(file.clone()).text(MOST_RECORD_BYTES).and_then(json))
        .map_err(|cause| format!("{}: {cause}", file.display()))
}

pub fn parse(json: &Value) -> Result<AnyRecord, String> {
    match json["schema"].as_str() {
        Some(record::SCHEMA) if json.get("captures").is_some() => typed(json).map(AnyRecord::Evidence),
        Some(conformance::SCHEMA) => typed(json).map(AnyRecord::Conformance),
        Some(bench::SCHEMA) => typed(json).map(AnyRecord::Bench),
        Some(schema) if schema.starts_with("entrospec-") && schema.ends_with("/1") => {
            Ok(AnyRecord::Other(schema.into()))
        }
        Some(schema) => Err(format!("its schema is `{schema:.60}`, which this version does not know")),
        None => Err("not a record: it has no `schema`".into()),
    }
}

fn typed<T: DeserializeOwned>(json: &Value) -> Result<T, String> {
    T::deserialize(json).map_err(|error| format!("a damaged record: {:.200}", error.to_string()))
}
