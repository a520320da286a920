//! The quantile monitor's figures.

use entrospec_core::record::quantile::{Method, Results};
use entrospec_core::words::{counted, figure, grouped};

use crate::page::Block;
use crate::plot::{Marks, Plot};
use crate::table::Table;

pub(crate) fn blocks(results: &Results) -> Vec<Block> {
    let mut notes = vec![format!(
        "It judged {}, with {}.",
        counted(results.samples, "value"),
        counted(results.warnings, "warning")
    )];
    notes.extend(
        results
            .resolution
            .map(|step| format!("They are taken as the null's, rounded to the nearest {}.", figure(step))),
    );
    notes.extend(results.forwarded.map(|values| format!("It forwarded {}.", counted(values, "value"))));
    if results.method == Method::Drift {
        notes.push("Theta bounds each look's chance of a false alarm, not the stream's.".into());
    }
    if results.thresholds.is_empty() {
        return vec![Block::Paragraph(notes.join(" "))];
    }
    notes.push(format!(
        "From sample {} on, these shares were at or below each threshold:",
        grouped(results.since)
    ));
    vec![
        Block::Paragraph(notes.join(" ")),
        Block::Table(shares(results)),
        Block::Plot(trace(results)),
        Block::Plot(gaps(results)),
    ]
}

fn shares(results: &Results) -> Table {
    let range = |(low, high): (f64, f64)| match high - low {
        ..1e-5 => format!("{:.5}", low.midpoint(high)),
        _ => format!("{low:.5} to {high:.5}"),
    };
    let mut table = Table::new(["threshold", "expected", "observed", "no alarm within"]).align_right(0..4);
    for threshold in &results.thresholds {
        let observed = format!("{:.5}", threshold.observed);
        table.push([
            results.threshold_in_words(threshold),
            range(threshold.expected),
            observed,
            range(threshold.allowed),
        ]);
    }
    table
}

fn trace(results: &Results) -> Plot {
    let points = results.trace.iter().map(|&(samples, bits)| (samples as f64, bits)).collect();
    Plot::new(
        format!("The evidence against {}, at evenly spaced looks.", results.null),
        "samples",
        if results.method == Method::Drift { "-log2 p" } else { "evidence (bits)" },
    )
    .with("evidence", Marks::Line(points))
    .with("alarm", Marks::Levels(vec![-results.theta.log2()]))
}

fn gaps(results: &Results) -> Plot {
    let gaps = || {
        results.thresholds.iter().map(|threshold| {
            let expected = threshold.expected.0.midpoint(threshold.expected.1);
            let shares = [threshold.allowed.0, threshold.observed, threshold.allowed.1];
            (threshold.value, shares.map(|share| share - expected))
        })
    };
    let line = |which: usize| Marks::Line(gaps().map(|(value, gaps)| (value, gaps[which])).collect());
    let observed = Marks::Points(gaps().map(|(value, gaps)| (value, gaps[1], 0.0)).collect());
    Plot::new(
        format!("The observed CDF less the null's, from sample {} on.", grouped(results.since)),
        "threshold",
        "difference of shares",
    )
    .with("alarm below", line(0))
    .with("alarm above", line(2))
    .with("observed", observed)
}
