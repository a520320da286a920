//! The blocks of a diagnosis: a plot for each view, with its threshold and the places that were named.

use entrospec_core::record::diagnosis::{Counts, Diagnosis, Finding, Series, Share, WIDEST_WORD};

use crate::page::Block;
use crate::plot::{Axis, Marks, Plot};

const LIMIT: &str = "limit of chance";

pub(crate) fn threshold(diagnosis: &Diagnosis) -> String {
    let [position, lag, drift] = diagnosis.critical_z;
    format!(
        "a position is named from {position:.1} standard errors, a lag from {lag:.1}, and a step from {drift:.1}"
    )
}

pub(crate) fn blocks(diagnosis: &Diagnosis) -> Vec<Block> {
    if diagnosis.counts.near.pairs == 0 {
        return Vec::new();
    }
    [positions(diagnosis), lags(diagnosis), drift(diagnosis)].map(Block::Plot).into()
}

fn percent(share: Share) -> f64 {
    100.0 * share.value()
}

/// Around a half, in percent.
fn limits(z: f64, trials: u64) -> Marks {
    let margin = (50.0 * z / (trials as f64).sqrt()).min(50.0);
    Marks::Levels(vec![50.0 - margin, 50.0 + margin])
}

fn positions(diagnosis: &Diagnosis) -> Plot {
    let named = diagnosis.findings.iter().filter_map(|finding| match *finding {
        Finding::Position { width, position, ones } => Some((width, (position as f64, 100.0 * ones, 0.0))),
        _ => None,
    });
    let width = named.clone().next().map_or(WIDEST_WORD, |(width, _)| width);
    let cells = diagnosis.counts.by_position(width);
    let points = cells.iter().zip(0..).map(|(&cell, position)| (f64::from(position), percent(cell), 0.0));
    let caption = format!("The share of ones in each position of {width}-bit words.");
    let plot = Plot::new(caption, "position, from 0 at the first bit", "ones, %")
        .with("position", Marks::Points(points.collect()))
        .with(LIMIT, limits(diagnosis.critical_z[0], cells.first().map_or(1, |cell| cell.trials)));
    with_named(plot, named.map(|(_, point)| point).collect())
}

fn with_named(plot: Plot, points: Vec<(f64, f64, f64)>) -> Plot {
    plot.with_all((!points.is_empty()).then_some(("named", Marks::Points(points))))
}

fn lags(diagnosis: &Diagnosis) -> Plot {
    let counts: &Counts = &diagnosis.counts;
    let score = |lag: usize| {
        let lags = counts.lags_for(lag);
        (lag as f64, lags.covariance(lag) * (lags.pairs as f64).sqrt())
    };
    let named = diagnosis.findings.iter().filter_map(|finding| match *finding {
        Finding::Lag { lag: lag @ 1.., .. } => Some((score(lag).0, score(lag).1, 0.0)),
        _ => None,
    });
    let has_position = matches!(diagnosis.findings.first(), Some(Finding::Position { .. }));
    let caption = format!(
        "Correlation by lag, less what bias gives. Beyond lag {} it is counted in {:.1}% of the bits.{}",
        counts.near.differing.len(),
        100.0 * counts.far.pairs as f64 / counts.bits as f64,
        if has_position {
            " A biased position also shows here, at the multiples of its word's width."
        } else {
            ""
        }
    );
    let z = diagnosis.critical_z[1];
    let plot = Plot::new(caption, Axis::log("lag, in bits"), "standard errors")
        .with("lag", Marks::Line((1..=counts.far.differing.len()).map(score).collect()))
        .with(LIMIT, Marks::Levels(vec![-z, z]));
    with_named(plot, named.collect())
}

fn drift(diagnosis: &Diagnosis) -> Plot {
    let counts = &diagnosis.counts;
    let place = |bit: f64| 100.0 * bit / counts.bits as f64;
    let steps = diagnosis.findings.iter().filter_map(|finding| match *finding {
        Finding::Drift { of, at_bit, .. } => Some((of, place(at_bit as f64))),
        _ => None,
    });
    let series = steps.clone().next().map_or(Series::Ones, |(of, _)| of);
    let (caption, label) = match series {
        Series::Ones => ("The share of ones along the capture.", "ones, %"),
        Series::Changes => {
            ("The share of bits that differ from the one before, along the capture.", "changes, %")
        }
    };
    // A last, short segment would scatter more than the limits allow.
    let whole = counts.along(series).into_iter().filter(|segment| segment.trials == counts.segment_bits);
    let middle = |index: u32| place((f64::from(index) + 0.5) * counts.segment_bits as f64);
    let steps: Vec<f64> = steps.map(|(_, at)| at).collect();
    Plot::new(caption, "place in the capture, %", label)
        .with(
            "segment",
            Marks::Line(whole.zip(0..).map(|(share, index)| (middle(index), percent(share))).collect()),
        )
        .with("limit of chance for one segment", limits(diagnosis.critical_z[2], counts.segment_bits))
        .with_all((!steps.is_empty()).then_some(("step", Marks::Markers(steps))))
}
