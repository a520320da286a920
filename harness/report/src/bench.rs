//! A benchmark as a table of times and ratios.

use entrospec_core::record::Verdict;
use entrospec_core::record::bench::{Benchmark, Spread, Timing};
use entrospec_core::record::conformance::Outcome;

use crate::conformance::outside;
use crate::page::{Block, Page};
use crate::table::Table;

pub fn page(record: &Benchmark) -> Page {
    let header = ["workload", "implementation", "runs", "time", "CPU", "memory", "time ratio", "CPU ratio"];
    let mut table = Table::new(header).align_right(2..8);
    let mut notes = Vec::new();
    let mut self_timed = Vec::new();
    for workload in &record.workloads {
        for (index, timing) in workload.timings.iter().enumerate() {
            let name = &timing.implementation;
            let id = if index == 0 { workload.id.clone() } else { String::new() };
            table.push([id, name.clone()].into_iter().chain(cells(timing)));
            if !timing.detail.is_empty() {
                notes.push((format!("{} on {name}", workload.id), timing.detail.clone()));
            }
            if timing.runs.iter().any(|run| run.self_timed) && !self_timed.contains(&name.as_str()) {
                self_timed.push(name);
            }
        }
    }
    let baseline = record.implementations.first().map_or("", |first| &first.name);
    let mut blocks = vec![
        Block::Table(table),
        Block::Paragraph(format!(
            "Medians of whole processes. A ratio is the time over that of {baseline} in the same round, with its range."
        )),
    ];
    blocks.extend(record.implementations.iter().filter_map(outside).map(Block::Paragraph));
    if !self_timed.is_empty() {
        blocks.push(Block::Paragraph(format!("Timed without their adapters: {}.", self_timed.join(", "))));
    }
    if !notes.is_empty() {
        blocks.extend([Block::Heading("Notes".into()), Block::List(notes)]);
    }
    Page { title: "Benchmark", blocks, conclusion: conclusion(record) }
}

fn cells(timing: &Timing) -> [String; 6] {
    let runs = || timing.runs.iter();
    let median = |spread: Option<Spread>| spread.map(|spread| duration(spread.median)).unwrap_or_default();
    let peak = runs().filter_map(|run| run.peak_bytes).max();
    [
        timing.runs.len().to_string(),
        match timing.outcome {
            Outcome::Pass => median(Spread::of(runs().map(|run| run.seconds))),
            Outcome::Fail => "wrong answer".into(),
            other => other.words().into(),
        },
        median(Spread::of(runs().filter_map(|run| run.cpu_seconds))),
        peak.map(|bytes| format!("{:.0} MB", bytes as f64 / 1e6)).unwrap_or_default(),
        timing.ratio.map(ratio).unwrap_or_default(),
        timing.cpu_ratio.map(ratio).unwrap_or_default(),
    ]
}

fn three_figures(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).clamp(0.0, 6.0) as usize)
}

fn duration(seconds: f64) -> String {
    if seconds < 1.0 { three_figures(seconds * 1e3) + " ms" } else { three_figures(seconds) + " s" }
}

fn ratio(Spread { median, min, max }: Spread) -> String {
    let range = format!(" ({}-{})", three_figures(min), three_figures(max));
    format!("{}x{}", three_figures(median), if min < max { &range } else { "" })
}

pub(crate) fn conclusion(record: &Benchmark) -> String {
    let finding = match record.verdict {
        Verdict::Fail => "FAIL: a wrong answer gets no time",
        Verdict::Inconclusive if record.any(Outcome::Error) => "INCONCLUSIVE: an implementation broke",
        Verdict::Inconclusive => "INCONCLUSIVE: nothing was timed",
        Verdict::Pass | Verdict::Measured => "MEASURED: every timed answer is right",
    };
    format!("{finding}. Threads: {}. Machine: {}.", record.threads, record.machine)
}
