//! The blocks of a qualification's entropy section.

use entrospec_core::record::entropy::NonIidResults;
use entrospec_core::record::qualify::EntropyResults;
use entrospec_core::words::grouped;

use crate::entropy::with_claim;
use crate::evidence::outcome_word;
use crate::page::Block;
use crate::plot::{Axis, Marks, Plot};
use crate::table::Table;

pub fn entropy_blocks(results: &EntropyResults) -> Vec<Block> {
    if results.blocks.is_empty() {
        return Vec::new();
    }
    let header = ["from sample", "independence", "goodness of fit", "longest repeat", "permutation"];
    let mut tests = Table::new(header).align_right([0]);
    let mut estimates = Vec::new();
    for block in &results.blocks {
        let (iid, place) = (&block.iid, grouped(block.first_sample));
        let outcomes = [
            iid.chi_square_independence.outcome,
            iid.chi_square_goodness_of_fit.outcome,
            iid.lrs_test.outcome,
        ];
        let permutation = iid.permutation.as_ref().map_or("not needed", |test| outcome_word(test.outcome));
        tests.push([&*place].into_iter().chain(outcomes.map(outcome_word)).chain([permutation]));
        if block.non_iid.is_some() {
            let figures = NonIidResults {
                claim: results.claim,
                first_sample: block.first_sample,
                assessment: block.non_iid.clone(),
                bit_positions: Vec::new(),
            };
            estimates.push(Block::Folded(
                format!("Non-IID estimates from sample {place}"),
                crate::entropy::non_iid(&figures),
            ));
        }
    }
    let note = Block::Paragraph(
        "These tests only choose a block's estimator; they are no part of the verdict.".into(),
    );
    [
        Block::Plot(plot(results)),
        Block::Folded("IID tests of each block".into(), vec![note, Block::Table(tests)]),
    ]
    .into_iter()
    .chain(estimates)
    .collect()
}

fn plot(results: &EntropyResults) -> Plot {
    let blocks = &results.blocks;
    let across = Axis::categories(
        "block, by its first sample",
        blocks.iter().map(|block| grouped(block.first_sample)),
    );
    let heights = (0..).map(f64::from).zip(blocks.iter().map(|block| block.min_entropy));
    let plot = Plot::new("Each block's min-entropy; the least counts.", across, "bits per sample");
    with_claim(plot.with("min-entropy", Marks::columns(0.4, heights)), results.claim)
        .with("sample width", Marks::Levels(vec![blocks[0].iid.sample_bits.into()]))
}
