//! The little of a record that a dashboard or a summary shows.

use entrospec_core::record::bench::Benchmark;
use entrospec_core::record::comparison::Comparison;
use entrospec_core::record::conformance::{Conformance, Outcome};
use entrospec_core::record::verification::Verification;
use entrospec_core::record::{Record, Verdict};
use entrospec_core::words::figure;
use serde_json::Value;

use crate::verdict::{needs_attention, rank};
use crate::{bench, comparison, conformance, evidence, verification};

const MOST_FAULTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Conformance,
    Entropy,
    Privacy,
    Speed,
}

pub(super) struct Figure {
    pub(super) topic: Topic,
    /// Tells it from the record's other figures.
    pub(super) name: String,
    pub(super) value: f64,
}

pub struct Digest {
    pub(super) command: String,
    /// The capture or the implementations.
    pub(super) subject: String,
    pub(super) verdict: Verdict,
    /// A few words for a table.
    pub(super) headline: String,
    pub(super) reasons: Vec<String>,
    pub(super) figures: Vec<Figure>,
}

impl Digest {
    pub fn of_evidence(record: &Record) -> Self {
        // A conditioning component's figure is for a whole output, so it belongs on no axis with the others.
        let entropy = record.min_entropy.filter(|_| record.run.command != "entropy conditioning");
        let reasons = evidence::reasons(record);
        let headline = match (entropy, record.epsilon_lower_bound) {
            _ if needs_attention(record.verdict) => reasons.first().cloned().unwrap_or_default(),
            (Some(bits), _) => format!("min-entropy {bits:.6} bits per sample"),
            (_, Some(epsilon)) => format!("epsilon at least {}", figure(epsilon)),
            _ => reasons.first().cloned().unwrap_or_default(),
        };
        let figures = [(Topic::Entropy, entropy), (Topic::Privacy, record.epsilon_lower_bound)]
            .into_iter()
            .filter_map(|(topic, value)| Some(Figure { topic, name: String::new(), value: value? }));
        Self {
            command: record.run.command.clone(),
            subject: record.captures.first().map(|first| first.capture.name.clone()).unwrap_or_default(),
            verdict: record.verdict,
            headline,
            reasons,
            figures: figures.collect(),
        }
    }

    pub fn of_conformance(record: &Conformance) -> Self {
        let results = || conformance::results(record);
        let passes = record.implementations.iter().map(|each| {
            let own = results().filter(|(_, result)| result.implementation == each.name);
            (
                format!("{} passes", each.name),
                own.filter(|(_, result)| result.outcome == Outcome::Pass).count(),
            )
        });
        let faults = results()
            .filter(|(_, result)| !result.shared && matches!(result.outcome, Outcome::Fail | Outcome::Error));
        let figures = passes
            .chain([("failures and errors".into(), faults.clone().count())])
            .map(|(name, count)| Figure { topic: Topic::Conformance, name, value: count as f64 });

        let names: Vec<&str> = record.implementations.iter().map(|each| &*each.name).collect();
        let filter = record.filter.as_ref().map_or(String::new(), |filter| format!(" {filter}"));
        Self {
            command: format!("conform{filter} --tier {}", record.tier),
            subject: names.join(", "),
            verdict: record.verdict,
            headline: without_verdict(&conformance::conclusion(record)),
            reasons: faults
                .clone()
                .take(MOST_FAULTS)
                .map(|(case, result)| format!("{} on {}: {}", case.id, result.implementation, result.detail))
                .collect(),
            figures: figures.collect(),
        }
    }

    pub fn of_bench(record: &Benchmark) -> Self {
        let baseline = record.implementations.first().map_or("", |first| &first.name);
        let timings = record
            .workloads
            .iter()
            .flat_map(|each| each.timings.iter().map(move |timing| (&each.id, timing)));
        let figures: Vec<Figure> = (timings.clone().filter(|(_, timing)| timing.implementation != baseline))
            .filter_map(|(id, timing)| {
                let name = format!("{id}, {} over {baseline}", timing.implementation);
                Some(Figure { topic: Topic::Speed, name, value: timing.ratio?.median })
            })
            .collect();
        let ratios = || figures.iter().map(|each| each.value);
        let headline = match ratios().reduce(f64::min).zip(ratios().reduce(f64::max)) {
            Some((least, most)) if least < most => {
                format!("{} to {} times the time of {baseline}", figure(least), figure(most))
            }
            Some((ratio, _)) => format!("{} times the time of {baseline}", figure(ratio)),
            None => without_verdict(&bench::conclusion(record)),
        };
        let faults = timings.filter(|(_, timing)| matches!(timing.outcome, Outcome::Fail | Outcome::Error));
        let reasons =
            faults.map(|(id, timing)| format!("{id} on {}: {}", timing.implementation, timing.detail));
        Self {
            command: format!("bench --threads {}", record.threads),
            subject: record.machine.clone(),
            verdict: record.verdict,
            headline,
            reasons: reasons.take(MOST_FAULTS).collect(),
            figures,
        }
    }

    /// From what all records have at their top level. None without a verdict, and for a shard, which judges nothing.
    pub fn of_other(schema: &str, record: &Value) -> Option<Self> {
        let (subject, mut reasons) = subject_and_reasons(record);
        reasons.truncate(MOST_FAULTS);
        let kind = schema.trim_start_matches("entrospec-").trim_end_matches("/1");
        Some(Self {
            command: record["command"].as_str().unwrap_or(kind).into(),
            subject,
            verdict: serde_json::from_value(record["verdict"].clone()).ok().filter(|_| kind != "shard")?,
            headline: reasons.first().cloned().unwrap_or_default(),
            reasons,
            figures: Vec::new(),
        })
    }
}

fn subject_and_reasons(record: &Value) -> (String, Vec<String>) {
    if let Ok(mut found) = serde_json::from_value::<Comparison>(record.clone()) {
        let names: Vec<&str> = found.candidates.iter().map(|candidate| &*candidate.side.name).collect();
        let subject = format!("{} against {}", names.join(", "), found.baseline.name);
        found.candidates.sort_by_key(|candidate| rank(candidate.verdict));
        return (subject, found.candidates.iter().map(comparison::summary).collect());
    }
    if let Ok(found) = serde_json::from_value::<Verification>(record.clone()) {
        return (found.record.clone(), vec![verification::conclusion(&found)]);
    }
    let reasons = record["reasons"].as_array().into_iter().flatten().filter_map(Value::as_str);
    (String::new(), reasons.map(String::from).collect())
}

fn without_verdict(conclusion: &str) -> String {
    conclusion.split_once(": ").map_or(conclusion, |(_, rest)| rest).trim_end_matches('.').into()
}
