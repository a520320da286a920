//! The restart tests' figures.

use entrospec_core::record::restart::RestartAssessment;

use crate::entropy::{by_estimator, entropy, outcome};
use crate::iid;
use crate::page::Block;
use crate::plot::Marks;
use crate::table::Table;

pub fn blocks(assessment: &RestartAssessment) -> Vec<Block> {
    let mut blocks = vec![Block::Paragraph(format!(
        "X_max is {}, which passes the sanity check for claims up to {}. The matrix has the SHA-256 {}.",
        assessment.x_max, assessment.highest_sane_claim, assessment.matrix_sha256
    ))];
    let (Some(rows), Some(columns)) = (&assessment.rows, &assessment.columns) else { return blocks };
    let plot = by_estimator(&[("rows", 1.0, &rows.estimates), ("columns", 1.0, &columns.estimates)]);
    let limit = assessment.h_i.map(|claim| ("half the claim", Marks::Levels(vec![claim / 2.0])));
    blocks.insert(0, Block::Plot(plot.with_all(limit)));
    let mut table = Table::new(["estimator", "rows", "columns"]).align_right(1..3);
    for ((estimator, of_rows), of_columns) in rows.estimates.0.iter().zip(columns.estimates.0.values()) {
        table.push([estimator.title().into(), outcome(of_rows), outcome(of_columns)]);
    }
    table.push(["least (H_r, H_c)".into(), entropy(assessment.h_r), entropy(assessment.h_c)]);
    blocks.push(Block::Table(table));
    for (name, dataset) in [("rows", rows), ("columns", columns)] {
        let statistics = dataset.iid_tests.as_ref().map(iid::statistics);
        blocks
            .extend(statistics.map(|table| Block::Folded(format!("Statistics of the {name}"), vec![table])));
    }
    blocks
}
