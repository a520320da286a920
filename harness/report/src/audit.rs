//! An audit's sections: the fit, the bound on epsilon and the thesis's diagnostics.

use entrospec_core::record::audit::{
    Cell, Diagnostics, Estimate, Exceedance, Fits, Frequency, Privacy, RatioTests, Repeats, Results,
};
use entrospec_core::words::{figure, grouped, p_equals, probability};

use crate::page::Block;
use crate::plot::{Marks, Plot};
use crate::table::Table;
use crate::trace;

pub fn blocks(results: &Results) -> Vec<Block> {
    match results {
        Results::Fit(fits) => fit(fits),
        Results::Privacy(results) => privacy(results),
        Results::Diagnostics(results) => diagnostics(results),
        Results::Trace(layers) => {
            trace::blocks(layers).into_iter().chain([Block::Paragraph(layers.summary())]).collect()
        }
    }
}

fn fit(fits: &Fits) -> Vec<Block> {
    let mut views = Table::new(["scale", "input", "view", "p", "finding"]).align_right([0, 1, 3]);
    for (run, view) in fits.runs.iter().flat_map(|run| run.views.iter().map(move |view| (run, view))) {
        views.push([
            &figure(run.scale),
            &figure(run.answer),
            &view.name,
            &probability(view.p_value),
            &view.finding,
        ]);
    }
    let mut blocks = vec![Block::Folded("Each view of the noise".into(), vec![Block::Table(views)])];
    if fits.histogram.is_empty() || fits.runs.is_empty() {
        return blocks;
    }
    let cells = || fits.histogram.iter();
    let middle = |cell: &Cell| cell.above.midpoint(cell.up_to);
    let density = |cell: &Cell, count: f64| count / fits.runs[0].samples as f64 / (cell.up_to - cell.above);
    let peak = cells().map(|cell| density(cell, cell.expected)).fold(0.0, f64::max);
    let visible =
        || cells().filter(|cell| density(cell, cell.expected.max(cell.observed as f64)) > peak / 300.0);
    let bars = visible().map(|cell| (cell.above, cell.up_to, density(cell, cell.observed as f64)));
    let law = visible().map(|cell| (middle(cell), density(cell, cell.expected)));
    let residual =
        |cell: &Cell| (middle(cell), (cell.observed as f64 - cell.expected) / cell.expected.sqrt(), 0.0);
    blocks.push(Block::Plot(
        Plot::new(
            format!("The noise against {} at scale {}.", fits.claim.mechanism, figure(fits.claim.scale)),
            "noise",
            "probability per unit",
        )
        .with("observed", Marks::Bars(bars.collect()))
        .with("law", Marks::Line(law.collect())),
    ));
    blocks.push(Block::Plot(
        Plot::new(
            "Residuals: observed less expected, over the square root of expected.",
            "noise",
            "standard errors",
        )
        .with("residual", Marks::Points(cells().map(residual).collect()))
        .with("3 standard errors", Marks::Levels(vec![-3.0, 3.0])),
    ));
    blocks
}

fn against_theory(caption: &str, y_label: &'static str, estimates: &[Estimate]) -> Plot {
    let observed = estimates.iter().map(|each| (each.at, each.value, each.error));
    let theory = estimates.iter().map(|each| (each.at, each.theory));
    Plot::new(format!("{caption} Bars are one standard error."), "output", y_label)
        .with("observed", Marks::Points(observed.collect()))
        .with("theory", Marks::Line(theory.collect()))
}

fn privacy(privacy: &Privacy) -> Vec<Block> {
    let mut blocks = Vec::new();
    if !privacy.witnesses.is_empty() {
        let mut table = Table::new(["witness", "epsilon at least", "likelier", "rarer"]).align_right([1]);
        let seen = |side: &Frequency| {
            format!("{} of {} for input {}", grouped(side.count), grouped(side.samples), figure(side.answer))
        };
        for witness in &privacy.witnesses {
            let outputs = witness.outputs_in_words(privacy.claim.mechanism);
            table.push([outputs, figure(witness.epsilon), seen(&witness.likelier), seen(&witness.rarer)]);
        }
        blocks.push(Block::Table(table));
    }
    if !privacy.loss.is_empty() {
        let caption = "The privacy loss: the log ratio of each output's frequencies under the two inputs.";
        let plot = against_theory(caption, "privacy loss", &privacy.loss);
        let epsilon = privacy.claim.epsilon;
        blocks.push(Block::Plot(plot.with("claimed epsilon", Marks::Levels(vec![-epsilon, epsilon]))));
    }
    blocks
}

fn diagnostics(results: &Diagnostics) -> Vec<Block> {
    let mut blocks = Vec::new();
    blocks.extend(results.direct_fit.map(|fit| {
        Block::Paragraph(format!(
            "Direct fit on {} degrees of freedom: chi-square {} ({}), G {} ({}).",
            fit.degrees_of_freedom,
            figure(fit.chi_square),
            p_equals(fit.p),
            figure(fit.g),
            p_equals(fit.p_g)
        ))
    }));
    if let (Some(full), Some(central)) = (&results.full, &results.central) {
        let entropy = if results.frozen { "frozen" } else { "independent" };
        blocks.push(Block::Paragraph(format!(
            "Ratio tests on bins of width {}, with {entropy} entropy. They are not calibrated: the linear \
             chi-square on all bins rejects ideal noise 29% of the time at level 0.05.",
            figure(results.bin_width)
        )));
        let (all, middle) = (format!("all {} bins", full.bins), format!("central {}", central.bins));
        let mut table = Table::new(["test", &all, "p", &middle, "p"]).align_right(1..=4);
        for ((name, found, p), (_, central_found, central_p)) in rows(full).into_iter().zip(rows(central)) {
            table.push([name, found, probability(p), central_found, probability(central_p)]);
        }
        blocks.push(Block::Table(table));
        let caption = "The ratio of the two inputs' counts in each bin (equations 7.1 and 7.2).";
        blocks.push(Block::Plot(against_theory(caption, "ratio", &results.ratios)));
    }
    blocks.extend(results.repeats.iter().flat_map(repeats));
    blocks
}

fn rows(tests: &RatioTests) -> Vec<(String, String, f64)> {
    let sign = &tests.sign;
    let mut rows = vec![
        ("sign, linear".into(), sign.outside.to_string(), sign.p),
        ("sign, log".into(), sign.above.to_string(), sign.p_log_exact),
    ];
    for (space, residuals) in [("linear", &tests.linear), ("log", &tests.log)] {
        let beyond = |sigmas, found: Exceedance| {
            (format!("beyond {sigmas} sigma, {space}"), found.count.to_string(), found.p)
        };
        rows.extend([beyond(1, residuals.beyond_1_sigma), beyond(2, residuals.beyond_2_sigma)]);
        rows.push((format!("reduced chi-square, {space}"), format!("{:.3}", residuals.reduced), residuals.p));
    }
    rows
}

fn repeats(repeats: &Repeats) -> [Block; 3] {
    let runs = repeats.p_values.len();
    let steps = repeats.p_values.iter().zip(1..).map(|(&p, rank)| (p, f64::from(rank) / runs as f64, 0.0));
    let caption = "The propagated error of the ratio over its spread between runs (equations 7.3 to 7.5).";
    [
        Block::Paragraph(format!(
            "Over {runs} runs, the chi-square fits' p-values are {} from uniform (Kolmogorov-Smirnov, {}). The \
             propagated error is more than 2 sigma from the observed spread in {} of {} bins ({}).",
            figure(repeats.kolmogorov_smirnov_distance),
            p_equals(repeats.kolmogorov_smirnov_p),
            repeats.beyond_2_sigma.count,
            repeats.error_ratios.len(),
            p_equals(repeats.beyond_2_sigma.p)
        )),
        Block::Plot(
            Plot::new("The p-values of the repeated fits.", "p-value", "share of runs at or below it")
                .with("observed", Marks::Points(steps.collect()))
                .with("uniform", Marks::Line(vec![(0.0, 0.0), (1.0, 1.0)])),
        ),
        Block::Plot(against_theory(caption, "R", &repeats.error_ratios)),
    ]
}
