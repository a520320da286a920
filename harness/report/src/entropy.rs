//! SP 800-90B's figures: the blocks of its sections.

use entrospec_core::record::entropy::{
    BitPosition, Estimate, Estimates, Estimator, NonIidAssessment, NonIidResults,
};
use entrospec_core::words::{counted, grouped};
use serde_json::Value;

use crate::page::Block;
use crate::plot::{Axis, Marks, Plot};
use crate::table::Table;

pub fn non_iid(results: &NonIidResults) -> Vec<Block> {
    let mut blocks: Vec<Block> = skipped(results.first_sample).into_iter().collect();
    if let Some(assessment) = &results.assessment {
        let width = f64::from(assessment.sample_bits);
        let series = [
            ("samples", 1.0, &assessment.literal),
            ("bitstring, times the width", width, &assessment.bitstring),
        ];
        let series =
            series.into_iter().filter_map(|(name, scale, found)| Some((name, scale, found.as_ref()?)));
        blocks.insert(0, Block::Plot(with_claim(by_estimator(&series.collect::<Vec<_>>()), results.claim)));
        blocks.extend(estimates(assessment));
        let (title, values) = ("Intermediate values".into(), intermediate_values(assessment));
        if results.bit_positions.is_empty() {
            blocks.push(Block::Folded(title, vec![values]));
        } else {
            blocks.extend([Block::Heading(title), values]);
        }
    }
    blocks.extend(bit_positions(&results.bit_positions));
    blocks
}

/// Each series has a name, and a factor that turns its estimates into bits per sample.
pub(crate) fn by_estimator(series: &[(&str, f64, &Estimates)]) -> Plot {
    let width = 0.7 / series.len() as f64;
    let bars = (0..).map(f64::from).zip(series).map(|(index, &(name, scale, estimates))| {
        let heights = (0..).map(f64::from).zip(Estimator::ALL).filter_map(|(at, estimator)| {
            Some((at - 0.35 + (index + 0.5) * width, scale * estimates.0.get(&estimator)?.min_entropy?))
        });
        (name, Marks::columns(width, heights))
    });
    let names = Estimator::ALL.map(|estimator| match estimator {
        Estimator::Mcv => "MCV",
        Estimator::Lrs => "LRS",
        _ => estimator.title().trim_end_matches(" prediction"),
    });
    Plot::new("Each estimate; the least counts.", Axis::categories("estimator", names), "bits per sample")
        .with_all(bars)
}

pub(crate) fn with_claim(plot: Plot, claim: Option<f64>) -> Plot {
    plot.with_all(claim.map(|claim| ("claim", Marks::Levels(vec![claim]))))
}

pub(crate) fn skipped(samples: u64) -> Option<Block> {
    (samples > 0).then(|| Block::Paragraph(format!("The first {} were skipped.", counted(samples, "sample"))))
}

pub(crate) fn entropy(bits: Option<f64>) -> String {
    bits.map_or("-".into(), |bits| format!("{bits:.6}"))
}

pub(crate) fn outcome(estimate: &Estimate) -> String {
    estimate.needs.as_ref().map_or_else(|| entropy(estimate.min_entropy), |needs| format!("needs {needs}"))
}

/// The assessed sequences, each with its name and its unit.
fn sequences(assessment: &NonIidAssessment) -> Vec<(&'static str, &'static str, &Estimates)> {
    let both = [("samples", "sample", &assessment.literal), ("bitstring", "bit", &assessment.bitstring)];
    both.into_iter().filter_map(|(name, unit, estimates)| Some((name, unit, estimates.as_ref()?))).collect()
}

/// What was assessed, every estimate, and how the least become the figure.
pub fn estimates(assessment: &NonIidAssessment) -> [Block; 3] {
    let sequences = sequences(assessment);
    let headers = sequences.iter().map(|(name, unit, _)| format!("{name}, per {unit}"));
    let mut table =
        Table::new(["estimator".into()].into_iter().chain(headers)).align_right(1..=sequences.len());
    for estimator in Estimator::ALL {
        let cells = sequences
            .iter()
            .map(|(.., estimates)| estimates.0.get(&estimator).map_or("bits only".into(), outcome));
        table.push([estimator.title().into()].into_iter().chain(cells));
    }
    let least = sequences.iter().map(|(.., estimates)| entropy(estimates.min_entropy()));
    table.push(["least".into()].into_iter().chain(least));

    let width = assessment.sample_bits;
    let bitstring = assessment
        .bitstring_bits
        .map_or(String::new(), |bits| format!(" The bitstring has {}.", counted(bits, "bit")));
    let input = format!(
        "Assessed {} of {}, with {}.{bitstring}",
        counted(assessment.samples, "sample"),
        counted(width.into(), "bit"),
        counted(assessment.distinct_values.into(), "distinct value"),
    );
    let formula = match (&assessment.literal, &assessment.bitstring) {
        (Some(_), Some(_)) => format!("min(H_original, {width} x H_bitstring)"),
        (Some(_), None) => "H_original".into(),
        (None, _) => format!("h' = {} per bit, and {width} x h'", entropy(assessment.h_bitstring)),
    };
    let result = format!("{formula} = {} bits per sample.", entropy(assessment.assessed));
    [Block::Paragraph(input), Block::Table(table), Block::Paragraph(result)]
}

fn intermediate_values(assessment: &NonIidAssessment) -> Block {
    let named = |(name, value): (&String, &Value)| match value.as_f64() {
        Some(real) if value.is_f64() && (real == 0.0 || real.abs() >= 1e-4) => format!("{name} {real:.9}"),
        Some(real) if value.is_f64() => format!("{name} {real:.6e}"),
        _ => format!("{name} {value}"),
    };
    let mut items = Vec::new();
    for (sequence, _, estimates) in sequences(assessment) {
        for (estimator, estimate) in estimates.0.iter().filter(|(_, estimate)| estimate.needs.is_none()) {
            let values: Vec<String> = estimate.values.iter().map(named).collect();
            items.push((format!("{}, on the {sequence}", estimator.title()), values.join(", ")));
        }
    }
    Block::List(items)
}

fn bit_positions(bits: &[BitPosition]) -> Vec<Block> {
    let Some(first) = bits.first() else { return Vec::new() };
    let mut table = Table::new(["bit", "mask", "ones", "min-entropy"]).align_right(0..4);
    for bit in bits {
        table.push([
            bit.position.to_string(),
            1u64.checked_shl(bit.position).map_or("-".into(), |mask| format!("{mask:#x}")),
            grouped(bit.ones),
            entropy(bit.min_entropy),
        ]);
    }
    vec![
        Block::Heading("Bit positions".into()),
        Block::Paragraph(format!(
            "Each bit of {} as a source of its own. This is a guide to the mask and earns no credit: \
             bits can depend on each other, so their entropies do not add up.",
            counted(first.samples, "sample")
        )),
        Block::Table(table),
    ]
}
