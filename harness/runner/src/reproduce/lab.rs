//! Seeded streams, and measurements that are made once: experiments share them, and a folder keeps them over a kill.

use std::collections::HashMap;
use std::sync::Mutex;

use entrospec_core::capture::Capture;
use entrospec_core::source::{Source, SourceSpec};
use entrospec_procedures::Implementation;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Outcome;
use crate::journal::{self, Journal};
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
    pub journal: Option<Journal>,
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
        let name = journal::key(&question);
        let made = || self.made.lock().expect("no measurement holds the lock");
        if let Some(answer) = made().get(&name) {
            return Ok(T::deserialize(answer)?);
        }
        let kept = self.journal.as_ref().and_then(|journal| journal.get::<T>(&name));
        let is_new = kept.is_none();
        let answer = serde_json::to_value(kept.map_or_else(measure, Ok)?)?;
        self.journal.iter().filter(|_| is_new).try_for_each(|journal| journal.put(&name, &answer))?;
        (self.progress)();
        Ok(T::deserialize(&*made().entry(name).or_insert(answer))?)
    }
}

pub(super) fn at<T: DeserializeOwned>(values: &Value, pointer: &str) -> Outcome<T> {
    let part = values.pointer(pointer).ok_or(format!("the procedure gave no `{pointer}`"))?;
    Ok(T::deserialize(part).map_err(|error| format!("`{pointer}`: {error}"))?)
}
