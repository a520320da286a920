//! Two conformance runs, or two benchmarks.

use std::collections::HashMap;

use entrospec_core::record::bench::{Benchmark, Spread, Timing};
use entrospec_core::record::comparison::{Change, Figure};
use entrospec_core::record::conformance::{Conformance, Identity, Outcome};
use entrospec_core::words::{counted, duration, figure};

use super::{ruled, worse_if};

/// Two runs of one program on one machine differ by this much, even where each is steady.
const TIMING_MARGIN: f64 = 1.1;
const FEWEST_ROUNDS: usize = 3;

/// Implementations are paired by name. Where each side has one, those are the two to compare.
fn counterpart<'a>(name: &'a str, baseline: &[Identity], candidate: &'a [Identity]) -> &'a str {
    match (baseline, candidate) {
        ([_], [only]) => &only.name,
        _ => name,
    }
}

pub fn conformance(baseline: &Conformance, candidate: &Conformance) -> Vec<Figure> {
    let mut theirs: HashMap<(&str, &str), _> = HashMap::new();
    for case in &candidate.cases {
        theirs.extend(case.results.iter().map(|result| ((&*case.id, &*result.implementation), result)));
    }
    let is_wrong = |outcome| matches!(outcome, Outcome::Fail | Outcome::Error);
    let (mut figures, mut same) = (Vec::new(), 0);
    let mut note = |id: &str, name: &str, sides: [Option<Outcome>; 2]| {
        let change = match sides {
            [a, b] if a == b => return same += 1,
            [Some(Outcome::Pass), Some(Outcome::Unsupported | Outcome::KnownFailure)] => Change::Worse,
            [a, Some(b)] if is_wrong(b) && !a.is_some_and(is_wrong) => Change::Worse,
            [Some(Outcome::Pass), _] => Change::Lost,
            [Some(_), Some(Outcome::Pass)] => Change::Better,
            [None, _] | [_, None] => Change::NotCompared,
            _ => Change::Changed,
        };
        let words = sides.map(|outcome| outcome.map_or("absent", Outcome::words).into());
        figures.push(ruled(format!("{id} on {name}"), words, change, "the outcomes"));
    };
    for case in &baseline.cases {
        for ours in &case.results {
            let name =
                counterpart(&ours.implementation, &baseline.implementations, &candidate.implementations);
            let other = theirs.remove(&(&*case.id, name));
            // Shared code is told of once.
            if !ours.shared || other.is_some_and(|other| !other.shared) {
                note(&case.id, name, [Some(ours.outcome), other.map(|other| other.outcome)]);
            }
        }
    }
    let mut new: Vec<_> = theirs.into_iter().filter(|(_, result)| !result.shared).collect();
    new.sort_by_key(|&(key, _)| key);
    new.into_iter().for_each(|((id, name), result)| note(id, name, [None, Some(result.outcome)]));
    let all = counted(same, "result");
    figures.extend(
        (same > 0).then(|| ruled("The other cases", [all.clone(), all], Change::Same, "the outcomes")),
    );
    figures
}

pub fn benchmarks(baseline: &Benchmark, candidate: &Benchmark) -> Vec<Figure> {
    let is_same_machine = (&baseline.machine, baseline.threads) == (&candidate.machine, candidate.threads);
    let first = |benchmark: &Benchmark| benchmark.implementations.first().map(|first| first.name.clone());
    let mut figures = Vec::new();
    for workload in &baseline.workloads {
        let theirs = candidate
            .workloads
            .iter()
            .filter(|other| other.id == workload.id)
            .flat_map(|other| &other.timings);
        for ours in &workload.timings {
            let who =
                counterpart(&ours.implementation, &baseline.implementations, &candidate.implementations);
            let name = format!("{} on {who}", workload.id);
            let other = theirs.clone().find(|other| other.implementation == who);
            let Some(other) = other.filter(|other| [ours.outcome, other.outcome] == [Outcome::Pass; 2])
            else {
                figures.push(unanswered(name, ours, other));
                continue;
            };
            let rounds = ours.runs.len().min(other.runs.len());
            let seconds = |timing: &Timing| Spread::of(timing.runs.iter().map(|run| run.seconds));
            if let Some((a, b)) = seconds(ours).zip(seconds(other)) {
                let (change, basis) = match is_same_machine {
                    true => spreads(a, b, rounds),
                    false => (Change::NotCompared, "the machines or the threads differ"),
                };
                figures.push(ruled(
                    format!("{name}: time"),
                    [a, b].map(|time| duration(time.median)),
                    change,
                    basis,
                ));
            }
            // A ratio is another's time over the first implementation's, so it falls when the first is slower.
            if let Some((a, b)) = ours.ratio.zip(other.ratio).filter(|_| first(baseline) == first(candidate))
            {
                let (change, basis) = spreads(b, a, rounds);
                let ratios = [a, b].map(|ratio| format!("{}x", figure(ratio.median)));
                figures.push(ruled(format!("{name}: ratio"), ratios, change, basis));
            }
        }
    }
    figures
}

fn unanswered(name: String, ours: &Timing, other: Option<&Timing>) -> Figure {
    let outcomes = [Some(ours.outcome), other.map(|other| other.outcome)];
    let change = match outcomes {
        [Some(Outcome::Pass), None] => Change::Lost,
        [Some(Outcome::Pass), _] => Change::Worse,
        [_, Some(Outcome::Pass)] => Change::Better,
        _ => Change::NotCompared,
    };
    let words = outcomes.map(|outcome| outcome.map_or("absent", Outcome::words).into());
    ruled(name, words, change, "the check on its answers")
}

/// More is worse.
fn spreads(a: Spread, b: Spread, rounds: usize) -> (Change, &'static str) {
    match (b.min > TIMING_MARGIN * a.max, a.min > TIMING_MARGIN * b.max) {
        _ if rounds < FEWEST_ROUNDS => (Change::NotCompared, "under 3 rounds show no spread"),
        (false, false) => (Change::WithinNoise, "the rounds' ranges are within 10%"),
        (is_more, _) => (worse_if(is_more), "the rounds' ranges are over 10% apart"),
    }
}
