//! Two lines of the protocol: a greeting and a request for `serve`, or an adapter's handshake and reply for `conform`.
#![no_main]

use std::sync::{Arc, LazyLock};

use entrospec_core::record::conformance::Identity;
use entrospec_fuzz::{catalogue, json, project, render, surviving};
use entrospec_procedures::{Implementation, Procedure};
use entrospec_runner::conform::Run;
use entrospec_runner::external::protocol::{Handshake, Reply};
use entrospec_runner::external::serve;
use entrospec_runner::spec::{Call, Case, Tier};
use entrospec_runner::subject::{Answer, BuiltIn, Subject};
use serde_json::Value;

static PROCEDURES: LazyLock<Vec<Arc<Procedure>>> = LazyLock::new(|| catalogue().procedures().into());
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let files = ["spec/sp800-22/examples.yaml", "spec/health/cutoffs.yaml", "spec/health/rct.yaml"];
    files.iter().flat_map(|file| catalogue().cases(Some(&project(file))).unwrap()).collect()
});

struct Replay {
    handshake: Handshake,
    reply: Vec<u8>,
    id: u64,
}

impl Subject for Replay {
    fn identity(&self) -> Identity {
        let Handshake { name, version, decimals, .. } = &self.handshake;
        Identity { name: name.clone(), version: version.clone(), command: None, decimals: *decimals }
    }

    fn answer(&self, call: &Call) -> Answer {
        if !self.handshake.offers(call.procedure.name) {
            return Answer::Unsupported(String::new());
        }
        Reply::read(&self.reply, self.id).map_or_else(Answer::Error, Reply::answer)
    }

    fn answers_in_turn(&self) -> bool {
        true
    }

    fn known_failure(&self, id: &str) -> Option<&str> {
        self.handshake.known_failure(id)
    }
}

/// The reply's id chooses the case.
fn conform(handshake: Handshake, reply: &[u8]) {
    let id =
        serde_json::from_slice::<Value>(reply).ok().and_then(|reply| reply.get("id")?.as_u64()).unwrap_or(1);
    let cases = std::slice::from_ref(&CASES[id.wrapping_sub(1) as usize % CASES.len()]);
    let subjects: [Box<dyn Subject>; 1] = [Box::new(Replay { handshake, reply: reply.into(), id })];
    let record =
        Run { cases, subjects: &subjects, tier: Tier::Gate, filter: None, ledger: Vec::new() }.conform(|| ());
    render(&entrospec_report::conformance::page(&record), record.verdict);
    entrospec_report::conformance::junit(&record);
}

/// A request reads one of the project's files, whatever path it names.
fn confined(line: &[u8]) -> Vec<u8> {
    let Ok(mut request) = serde_json::from_slice::<Value>(line) else {
        return if line.windows(5).any(|word| word == b"input") { Vec::new() } else { line.into() };
    };
    if let Some(path) = request.pointer_mut("/input/path") {
        *path = project("rustfmt.toml").to_str().into();
    }
    let is_listed = request.is_array() || request.get("input").is_some_and(Value::is_array);
    if is_listed { Vec::new() } else { request.to_string().into() }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| surviving(input, || {
    let mut lines = input.split(|&byte| byte == b'\n');
    let (first, second) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    if let Ok(handshake) = Handshake::read(first) {
        return conform(handshake, second);
    }
    let subject = BuiltIn::new(&Implementation::default(), &Implementation::default());
    let _ = serve(&subject, &PROCEDURES, &[first, b"\n", &confined(second)].concat()[..], std::io::sink());
}));

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    json::mutate(data, size, most, seed)
});
