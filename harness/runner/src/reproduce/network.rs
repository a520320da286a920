//! Buller and Kaufer's section 6: the genetic search for a network over 32-bit blocks.

use entrospec_core::record::reproduction::{Chart, Style};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::lab::{Stream, at};
use super::measure::Measure;
use super::{Findings, Lab, Outcome, Plan, Sketch};

pub fn genetic_search(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let (bytes, last) = (4 * plan.here("blocks")?, plan.here("generations")?);
    let stream = Stream {
        source: "bayes-section-6",
        manipulate: None,
        seed: lab.seed_for("blocks"),
        bytes,
        sample_bits: 32,
    };
    let mut stops: Vec<u64> = plan.setting("snapshots")?;
    stops.push(last);
    // One seed, so that each search is the start of the next.
    let evolve = |generations: &u64| {
        let params = json!({"seed": lab.seed_for("search"), "genetic": {"generations": generations}});
        lab.call("wide/evolve", params, &stream, "")
    };
    let found: Vec<Value> = stops.par_iter().map(evolve).collect::<Outcome<_>>()?;
    let best = &found[found.len() - 1];
    let truth: f64 = at(&lab.formula("wide/true-entropy", json!({"law": "section-6"}))?, "/min_entropy")?;
    let estimates: Vec<f64> =
        found.iter().map(|network| at(network, "/min_entropy")).collect::<Outcome<_>>()?;
    let parents: Vec<Vec<usize>> = at(best, "/parents")?;
    let groups: Vec<[usize; 2]> = plan.setting("groups")?;
    let group_of = |bit: usize| groups.iter().position(|&[first, last]| (first..=last).contains(&bit));
    let edges =
        (1..).zip(&parents).flat_map(|(child, parents)| parents.iter().map(move |&parent| (parent, child)));
    let stray =
        edges.filter(|&(from, to)| group_of(from).is_none() || group_of(from) != group_of(to)).count();
    let linked: Vec<Vec<usize>> = at(best, "/groups")?;
    let is_joined = |&&[first, last]: &&[usize; 2]| {
        linked.iter().any(|bits| (first..=last).all(|bit| bits.contains(&bit)))
    };
    let history = (0..).map(|step| f64::from(25 * step)).zip(at::<Vec<f64>>(best, "/best_bic_every_25")?);
    let x_names = stops.iter().map(u64::to_string).collect();
    let charts = [
        Chart::titled("The best network's score", "generation", "BIC").line("measured", history),
        Chart { x_names, ..Chart::titled("Its estimate, once pruned", "generation", "bits in a block") }
            .with(
                "measured",
                Style::Points,
                (0..).zip(estimates).map(|(x, entropy)| (f64::from(x), entropy, 0.0)),
            )
            .levels("true", [truth]),
    ];
    let quantities = [
        ("true min-entropy", Measure::exact(truth)),
        ("estimate", Measure::exact(at(best, "/min_entropy")?)),
        ("groups that the network joins", Measure::exact(groups.iter().filter(is_joined).count() as f64)),
        ("edges", Measure::shown(at(best, "/edges")?)),
        ("edges outside a group", Measure::shown(stray as f64)),
    ];
    Ok(Findings::of(quantities, charts))
}
