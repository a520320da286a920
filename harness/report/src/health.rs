//! The health tests' thresholds, traces and diagnostics.

use entrospec_core::record::health::{
    Ending, EventKind, HealthResults, InterFailure, PlanRecord, Setting, TestResults, Trial,
};
use entrospec_core::words::{bit_rate, counted, duration, figure, grouped, probability};

use crate::page::Block;
use crate::plot::{Marks, Plot};
use crate::table::Table;

pub fn blocks(results: &HealthResults) -> Vec<Block> {
    let plan = &results.plan;
    let mut blocks =
        vec![Block::Document(vec![Block::Table(thresholds(plan))]), Block::Paragraph(false_alarms(plan))];
    blocks.extend(ending(results).map(Block::Paragraph));
    blocks.extend(diagnostics(&results.tests));
    for (setting, found) in plan.tests.iter().zip(&results.tests) {
        blocks.extend(trace(setting, found).map(Block::Plot));
        blocks.extend(found.inter_failure.as_ref().map(|fit| Block::Plot(spacing(&found.name, fit))));
    }
    if !results.events.is_empty() {
        let mut table = Table::new(["sample", "test", "event", "value"]).align_right([0, 3]);
        for event in &results.events {
            let kind = match event.event {
                EventKind::Warning => "warning",
                EventKind::Cleared => "cleared",
                EventKind::Alarm => "ALARM",
            };
            table.push([&*grouped(event.sample), &event.test, kind, &figure(event.value)]);
        }
        blocks.push(Block::Folded("The first events".into(), vec![Block::Table(table)]));
    }
    blocks
}

fn mean_time(plan: &PlanRecord, false_alarms_per_bit: f64) -> String {
    duration((1.0 / (false_alarms_per_bit * plan.bit_rate)).min(1e300))
}

pub(crate) fn false_alarms(plan: &PlanRecord) -> String {
    format!(
        "A source with {} of min-entropy in each sample of {} raises a false alarm at most once in {} at {}.",
        if plan.entropy == 1.0 { "1 bit".into() } else { format!("{} bits", plan.entropy) },
        counted(plan.sample_bits.into(), "bit"),
        mean_time(plan, plan.false_alarms_per_bit),
        bit_rate(plan.bit_rate)
    )
}

pub(crate) fn thresholds(plan: &PlanRecord) -> Table {
    let mut table =
        Table::new(["test", "rule", "chance of a failure", "false alarm at most once in"]).align_right(2..4);
    for setting in &plan.tests {
        let chance = format!("{}{:.3e}", if setting.exact { "" } else { "<= " }, setting.failure_probability);
        let alarms = setting.false_alarms_per_bit;
        let time = if alarms > 0.0 { mean_time(plan, alarms) } else { "never".into() };
        table.push([&setting.name, &setting.rule, &chance, &time]);
    }
    plan.left_out.iter().for_each(|(name, why)| table.push([name, &format!("does not run: {why}"), "", ""]));
    table
}

fn ending(results: &HealthResults) -> Option<String> {
    let ending = results.ending?;
    let mut text = String::from(match ending {
        Ending::EndOfInput => "The input ended.",
        Ending::Alarm => "The watch stopped at the alarm.",
        Ending::Interrupted => "The watch was interrupted.",
        Ending::OutputClosed => "The watch stopped because the reader of its output left.",
        Ending::ReadError => "The watch stopped at an error.",
    });
    if let Some(forwarded) = results.forwarded_bits {
        let withheld =
            results.samples.saturating_mul(results.plan.sample_bits.into()).saturating_sub(forwarded);
        text += &format!(" It forwarded {}", counted(forwarded, "bit"));
        text += &match (withheld, ending) {
            (0, _) => ".".into(),
            (_, Ending::EndOfInput) => {
                format!(
                    " and withheld the last {}, which did not complete a window that passed.",
                    grouped(withheld)
                )
            }
            (_, Ending::Alarm) => format!(" and withheld {}.", grouped(withheld)),
            _ => format!(" in whole writes, and still held {}.", grouped(withheld)),
        };
    }
    Some(text)
}

fn diagnostics(tests: &[TestResults]) -> Vec<Block> {
    let header =
        ["test", "mean gap", "expected", "fitted p", "reduced chi-square", "p", "entropy", "at 3 sigma"];
    let mut table = Table::new(header).align_right(1..8);
    for test in tests {
        let Some(fit) = &test.inter_failure else { continue };
        let entropy = test.failure_entropy;
        table.push([
            test.name.clone(),
            figure(fit.mean),
            figure(fit.expected_mean),
            figure(fit.probability),
            fit.reduced_chi_square.map(figure).unwrap_or_default(),
            fit.p_value.map(probability).unwrap_or_default(),
            entropy.map(|found| format!("{:.4} +- {:.4}", found.estimate, found.error)).unwrap_or_default(),
            entropy.map(|found| format!("{:.4}", found.cautious)).unwrap_or_default(),
        ]);
    }
    if table.is_empty() {
        return Vec::new();
    }
    let note = "The gaps between failures, and the entropy that their rate suggests, are diagnostics and no part of \
                the verdict. That entropy overstates for any source that is not uniform, and earns no credit.";
    vec![Block::Paragraph(note.into()), Block::Table(table)]
}

fn trace(setting: &Setting, found: &TestResults) -> Option<Plot> {
    let y_label = match setting.trial {
        _ if found.trace.is_empty() => return None,
        Trial::Sample => return None,
        Trial::Window => "count in a window",
        Trial::Series | Trial::LongSeries => "mean of a series, in sigmas",
    };
    let line = |pick: fn(f64, f64) -> f64| {
        found.trace.iter().map(move |&(at, low, high)| (at as f64, pick(low, high)))
    };
    let limits = ("limits", Marks::Levels(setting.limits.clone()));
    let series = if found.trace.len() as u64 == found.trials {
        vec![("reading", Marks::Points(line(f64::max).map(|(at, value)| (at, value, 0.0)).collect())), limits]
    } else {
        let [greatest, least] = [f64::max, f64::min].map(|pick| Marks::Line(line(pick).collect()));
        vec![("greatest of a stretch", greatest), limits, ("least", least)]
    };
    Some(Plot::new(format!("{}: {}.", setting.name, setting.rule), "sample", y_label).with_all(series))
}

fn spacing(name: &str, fit: &InterFailure) -> Plot {
    let bins = &fit.histogram[..fit.histogram.len().saturating_sub(1)];
    let edge = |index: usize| index as f64 * fit.bin_width;
    let longer = |index| fit.gaps as f64 * (edge(index) * (-fit.probability).ln_1p()).exp();
    let bars = bins.iter().enumerate().map(|(index, &count)| (edge(index), edge(index + 1), count as f64));
    let fitted = (0..bins.len())
        .map(|index| (edge(index).midpoint(edge(index + 1)), longer(index) - longer(index + 1)));
    Plot::new(format!("{name}: gaps between failures."), "inter-failure number", "gaps")
        .with("observed", Marks::Bars(bars.collect()))
        .with("geometric fit", Marks::Line(fitted.collect()))
}
