//! Seeded streams, and measurements that are made once: experiments share them, and a folder keeps them over a kill.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;

use atomic_write_file::AtomicWriteFile;
use entrospec_core::capture::Capture;
use entrospec_core::source::{Source, SourceSpec};
use entrospec_procedures::Implementation;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Outcome;
use crate::spec::Catalogue;

/// The thesis's data from a sound generator.
pub(super) const REFERENCE: &str = "REF";
/// Its data from a miscalibrated board, whose model is slow.
pub(super) const MISCALIBRATED: &str = "MIS";

pub struct Lab<'a> {
    pub catalogue: &'a Catalogue,
    pub sources: &'a [Source],
    pub implementation: &'a Implementation,
    pub seed: u64,
    /// Where measurements are kept, a file each.
    pub folder: Option<PathBuf>,
    /// Told of each measurement that ends.
    pub progress: &'a (dyn Fn() + Sync),
    pub made: Mutex<HashMap<String, Value>>,
}

#[derive(Serialize)]
pub(super) struct Stream {
    pub source: &'static str,
    pub manipulate: Option<String>,
    pub seed: u32,
    pub bytes: u64,
    pub sample_bits: u32,
}

impl Lab<'_> {
    /// A seed of its own for each purpose.
    pub(super) fn seed_for(&self, purpose: &str) -> u32 {
        let digest = Sha256::digest(format!("{} {purpose}", self.seed));
        u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]])
    }

    /// Nibbles that stand in for one of the thesis's data sets, such as `CSPRNG` or `FLIP-M16`.
    pub(super) fn stream(&self, data_set: &str, purpose: &str, bits: u64) -> Stream {
        let (source, manipulate) = match data_set {
            REFERENCE => ("splitmix64", None),
            "CSPRNG" => ("ctr-drbg", None),
            MISCALIBRATED => ("sipm-miscalibrated", None),
            manipulation => ("splitmix64", Some(manipulation.into())),
        };
        let seed = self.seed_for(&format!("{data_set} {purpose}"));
        Stream { source, manipulate, seed, bytes: bits / 8, sample_bits: 4 }
    }

    /// For a sampler, which reads what it needs.
    pub(super) fn endless(&self, data_set: &str, purpose: &str) -> Stream {
        self.stream(data_set, purpose, 1 << 50)
    }

    pub(super) fn open(&self, stream: &Stream) -> Outcome<Capture> {
        let key = Source::among(self.sources, stream.source)?.seed_key();
        let spec = SourceSpec {
            name: stream.source.into(),
            settings: key.map(|key| (key.into(), stream.seed.to_string())).into_iter().collect(),
            bytes: stream.bytes,
            manipulate: stream.manipulate.clone(),
        };
        Ok(spec.open_among(self.sources, stream.sample_bits)?)
    }

    /// Runs a procedure, and keeps nothing.
    pub(super) fn run(&self, procedure: &str, params: &Value, input: Option<Capture>) -> Outcome<Value> {
        let found =
            self.catalogue.procedure(procedure).ok_or(format!("no procedure is named `{procedure}`"))?;
        Ok(found.run(params, input, self.implementation)?)
    }

    pub(super) fn formula(&self, procedure: &str, params: Value) -> Outcome<Value> {
        self.run(procedure, &params, None)
    }

    /// The part of a procedure's values that a JSON pointer leads to.
    pub(super) fn call<T: Serialize + DeserializeOwned>(
        &self,
        procedure: &str,
        params: Value,
        stream: &Stream,
        part: &str,
    ) -> Outcome<T> {
        self.once(json!([procedure, params, stream, part]), || {
            at(&self.run(procedure, &params, Some(self.open(stream)?))?, part)
        })
    }

    /// `question` holds all that the answer depends on.
    pub(super) fn once<T: Serialize + DeserializeOwned>(
        &self,
        question: Value,
        measure: impl FnOnce() -> Outcome<T>,
    ) -> Outcome<T> {
        let question = json!([env!("CARGO_PKG_VERSION"), question]);
        let name = hex::encode(&Sha256::digest(question.to_string())[..16]);
        let made = || self.made.lock().expect("no measurement holds the lock");
        if let Some(answer) = made().get(&name) {
            return Ok(T::deserialize(answer)?);
        }
        let path = self.folder.as_ref().map(|folder| folder.join(format!("{name}.json")));
        // A file that cannot be read is measured again.
        let kept = path.as_ref().and_then(|path| {
            let (asked, answer): (Value, T) = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
            (asked == question).then_some(answer)
        });
        let is_new = kept.is_none();
        let answer = serde_json::to_value(kept.map_or_else(measure, Ok)?)?;
        if let Some(path) = path.filter(|_| is_new) {
            let written = AtomicWriteFile::open(&path).and_then(|mut file| {
                file.write_all(json!([question, answer]).to_string().as_bytes())?;
                file.commit()
            });
            written.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        }
        (self.progress)();
        Ok(T::deserialize(&*made().entry(name).or_insert(answer))?)
    }
}

pub(super) fn at<T: DeserializeOwned>(values: &Value, pointer: &str) -> Outcome<T> {
    let part = values.pointer(pointer).ok_or(format!("the procedure gave no `{pointer}`"))?;
    Ok(T::deserialize(part).map_err(|error| format!("`{pointer}`: {error}"))?)
}
