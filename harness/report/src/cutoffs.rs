//! The health tests' cut-offs and sensitivity.

use entrospec_core::record::cutoffs::{Cutoff, Cutoffs, CutoffsRecord, Found, Sensitivity};
use entrospec_core::words::{bit_rate, counted, duration, figure, grouped};

use crate::health;
use crate::page::{Block, Page};
use crate::plot::{Marks, Plot};
use crate::table::Table;

pub fn page(record: &CutoffsRecord) -> Page {
    let blocks = match &record.found {
        Found::Cutoffs(found) => cutoffs(found),
        Found::Plan(plan) => vec![Block::Table(health::thresholds(plan))],
        Found::Sensitivity(found) => sensitivity(found),
    };
    Page { title: "entrospec health-test cut-offs", blocks, conclusion: record.record.reasons.join(" ") }
}

pub fn conclusion(found: &Found) -> String {
    match found {
        Found::Cutoffs(found) => {
            let [rct, apt] =
                [&found.rct, &found.apt].map(|test| test.least.map_or("out of reach".into(), fails_at));
            format!("The strictest cut-offs that keep to alpha are {rct} for the RCT, and {apt} for the APT.")
        }
        Found::Plan(plan) => health::false_alarms(plan),
        Found::Sensitivity(Sensitivity { sequence_bits, sequences, sigmas, .. }) => format!(
            "A series of {} of {sequence_bits} bits reaches {sigmas} sigma when {} bits a sequence are forced.",
            counted(*sequences, "sequence"),
            figure(sigmas * (f64::from(*sequence_bits) / *sequences as f64).sqrt())
        ),
    }
}

fn fails_at(found: Cutoff) -> String {
    match found.low_cutoff {
        Some(low) => format!(">= {} or <= {low}", found.cutoff),
        None => format!(">= {}", found.cutoff),
    }
}

fn cutoffs(found: &Cutoffs) -> Vec<Block> {
    let header =
        ["test", "rule", "fails at", "exact chance", "false alarm once in", "bound", "keeps to alpha"];
    let mut table = Table::new(header).align_right(3..6);
    for (test, rules) in [("RCT", &found.rct), ("APT", &found.apt)] {
        for (rule, cutoff) in [("NIST", rules.nist), ("thesis", rules.thesis), ("least", rules.least)] {
            let Some(cutoff) = cutoff else {
                table.push([test, rule, "out of reach", "", "", "", ""]);
                continue;
            };
            table.push([
                test,
                rule,
                &fails_at(cutoff),
                &format!("{:.5e}", cutoff.probability),
                &cutoff.mean_seconds.map_or("never".into(), duration),
                &format!("{:.3e}", cutoff.bound),
                if cutoff.bound <= rules.alpha {
                    "yes"
                } else if cutoff.probability <= rules.alpha {
                    "if independent"
                } else {
                    "no"
                },
            ]);
        }
    }
    let setting = format!(
        "Min-entropy {} in each sample of {} symbols, at {}. Alpha is {:.3e} for each sample in the repetition count \
         test (RCT), and {:.3e} for each window of {} in the adaptive proportion test (APT).",
        found.entropy,
        figure(found.alphabet),
        bit_rate(found.bit_rate),
        found.rct.alpha,
        found.apt.alpha,
        grouped(found.window.into())
    );
    let note = "The exact chance is for the independent samples of this entropy that fail most often. The bound also \
                holds where each sample has this entropy only given those before it.";
    vec![Block::Paragraph(setting), Block::Table(table), Block::Paragraph(note.into())]
}

fn sensitivity(found: &Sensitivity) -> Vec<Block> {
    let mut monobit = Table::new([
        "forced bits",
        "share of sequences",
        "shift of the mean",
        "shift of the tail count",
        "power",
    ])
    .align_right(0..5);
    for row in &found.monobit {
        let tail = row.tail_shift.map(figure).unwrap_or_default();
        monobit.push([
            row.forced.to_string(),
            figure(row.share),
            figure(row.mean_shift),
            tail,
            figure(row.power),
        ]);
    }
    let mut runs = Table::new([
        "bits",
        "deviation of the runs",
        "of their mean",
        "least change",
        "shift from 1 run in 10 sequences",
    ])
    .align_right(0..5);
    for row in &found.runs {
        let figures = [row.deviation, row.mean_deviation, row.least_change, row.one_in_ten_shift].map(figure);
        runs.push([row.sequence_bits.to_string()].into_iter().chain(figures));
    }
    let names = found.curves.iter().map(|curve| format!("{} forced", curve.forced));
    let mut curves = Table::new(["sigmas".into(), "false positive".into()].into_iter().chain(names));
    for (index, point) in found.curves.iter().take(1).flat_map(|curve| &curve.points).enumerate() {
        let found = found.curves.iter().filter_map(|curve| Some(curve.points.get(index)?.true_positive));
        curves.push([point.sigmas, point.false_positive].into_iter().chain(found).map(figure));
    }
    let drawn =
        [(1, "1 forced bit"), (2, "2"), (5, "5"), (10, "10")].into_iter().filter_map(|(forced, name)| {
            let points = &found.curves.iter().find(|curve| curve.forced == forced)?.points;
            Some((
                name,
                Marks::Line(points.iter().map(|point| (point.false_positive, point.true_positive)).collect()),
            ))
        });
    let caption = "Monobit's upper tail on one sequence, from 0 to 4 sigma.";
    vec![
        Block::Heading("Monobit: bits forced to one; shifts are in sigmas".into()),
        Block::Table(monobit),
        Block::Plot(Plot::new(caption, "false positive", "true positive").with_all(drawn)),
        Block::Folded("True positives on one sequence".into(), vec![Block::Table(curves)]),
        Block::Heading("RUNS: changes in the number of runs".into()),
        Block::Table(runs),
    ]
}
