//! The default figure: the least confidence limit over models of the dependence that the searches find.
//!
//! Each model is a network on a view of the blocks. Given the earlier blocks a view can be turned back into the
//! block, so it has the same min-entropy, and a good view shows plainly what a network on the bits would miss.

mod drift;
mod fields;
mod limits;
mod linear;
mod neighbours;
mod parities;
mod past;
mod repeats;
mod screen;
mod steps;
mod summary;
mod witness;

use entrospec_core::record::wide::{Conditional, Relation, Term};
use entrospec_core::source::SplitMix64;

use super::climb::climb;
use super::columns::Columns;
use super::graph::Graph;
use super::network::Network;
use super::score::Scorer;
use super::search_words;
use limits::{Findings, Model};
use parities::{Basis, Search};
use past::Past;
pub use repeats::Repeats;
use summary::Summary;

/// That a confidence limit is wrong.
pub const RISK: f64 = 1e-3;

/// The standard errors that the largest of so many normal variables passes, either way, with probability [`RISK`].
pub fn standard_errors(candidates: f64) -> f64 {
    let surprise = libm::log(candidates.max(1.0) / RISK);
    (2.0 * surprise - libm::log(std::f64::consts::PI * surprise)).sqrt()
}

/// With fewer blocks, the bits of two blocks would have linear relations by chance.
pub fn fewest_blocks(width: usize) -> usize {
    (2 * width + 64).max(128) * 9 / 8
}

/// The logarithm of the highest probability: an estimate, and its confidence limits.
#[derive(Clone, Copy)]
struct Chance {
    low: f64,
    point: f64,
    high: f64,
}

impl Chance {
    /// Of the likelier of two values.
    fn or(self, other: Self) -> Self {
        Self {
            low: self.low.max(other.low),
            point: self.point.max(other.point),
            high: self.high.max(other.high),
        }
    }
}

struct Fit {
    name: &'static str,
    chance: Chance,
    /// A lower limit on the same that holds even if the network does not fit.
    ln_proven: f64,
    findings: Findings,
    /// Within the block, and from the context.
    edges: [usize; 2],
}

/// Learns a network on the first `width` columns, with the others as context.
fn learn(columns: &Columns, width: usize) -> Network {
    let sample = columns.thinned(search_words(width));
    // The BIC alone lets in a few edges by chance, which would tie fair bits to the groups that are checked.
    let edge_cost =
        standard_errors((width * columns.width()) as f64).powi(2) - libm::log(sample.rows() as f64);
    let graph = climb(&mut Scorer::new(&sample).with_edge_cost(edge_cost.max(0.0)), Graph::empty(width));
    Network::fitted(graph, columns)
}

fn fit(name: &'static str, model: Model, counts_repeats: bool) -> Fit {
    let (chance, findings) = model.limits(counts_repeats);
    let graph = &model.network.graph;
    let within = graph.edges().filter(|&(parent, _)| parent < graph.width()).count();
    // A direct count is of the view, which void rows may show as more alike than their blocks are.
    let ln_counted = findings.ln_counted.filter(|_| model.void.is_none()).unwrap_or(f64::NEG_INFINITY);
    let ln_proven =
        witness::ln_low(model.columns, graph, model.void, findings.drifting_bits > 0).max(ln_counted);
    Fit { name, chance, ln_proven, findings, edges: [within, graph.edges().count() - within] }
}

pub struct Assessed {
    pub conditional: Conditional,
    /// Some search found that blocks depend on each other, or change with time.
    pub is_ordered: bool,
}

/// Takes at least [`fewest_blocks`].
pub fn assess(blocks: &Columns, seed: u64) -> Assessed {
    let (width, mut uniform) = (blocks.width(), SplitMix64(seed));
    let basis = Search { columns: blocks, width, near: width }.run(&[], &mut uniform);
    let network = learn(blocks, width);
    let mut links: Vec<(usize, usize)> = basis.links().collect();
    links.extend(fields::links(blocks, &links.iter().copied().chain(network.graph.edges()).collect()));

    // Repeats are held against the best view of the block only: the other fails for what this one explains.
    let is_plain = basis.parities.is_empty();
    let mut fits = vec![fit(
        "a network on the bits",
        Model { columns: blocks, network, links: &links, void: None },
        is_plain,
    )];
    let mixed = blocks.with(basis.apply(blocks, width));
    if !is_plain {
        fits.push(fit(
            "a network on parities of the bits",
            Model { columns: &mixed, network: learn(&mixed, width), links: &links, void: None },
            true,
        ));
    }
    let within = fits.len();

    let mut relations = named(&basis, blocks, |bit| Term { bit: bit + 1, lag: 0, carry_from: None });
    let past = Past::new(blocks);
    let serial = Search { columns: &past.columns, width, near: past.near }.run(&basis.parities, &mut uniform);
    let in_block = relations.len();
    relations.extend(across_blocks(&serial, &past, width));
    let given_past = blocks.with(serial.apply(&past.columns, past.near));
    let void = past.unforeseen();
    drop(past);
    let network = learn(&given_past, width);
    if relations.len() > in_block || network.graph.edges().any(|(parent, _)| parent >= width) {
        let links: Vec<_> = links.iter().copied().chain(serial.links()).collect();
        fits.push(fit(
            "a network given the earlier blocks",
            Model { columns: &given_past, network, links: &links, void: void.as_ref() },
            true,
        ));
    }
    drop(given_past);

    let with_past = fits.len();
    for (name, steps) in steps::views(blocks, &mixed) {
        let found =
            fit(name, Model { columns: &steps, network: learn(&steps, width), links: &[], void: None }, true);
        // The steps between independent blocks have at least the blocks' entropy, in a form that fits no network.
        if fits[..with_past].iter().all(|fit| found.chance.low > fit.chance.point) {
            fits.push(found);
        }
    }
    Summary { blocks, fits, within, with_past, relations, reach: [basis.reach, serial.reach] }.conclude()
}

fn relation(terms: Vec<Term>, excess: i64, rows: usize) -> Relation {
    Relation { terms, value: u8::from(excess > 0), holds: 1.0f64.midpoint(excess.abs() as f64 / rows as f64) }
}

fn named(basis: &Basis, columns: &Columns, term: impl Fn(usize) -> Term) -> Vec<Relation> {
    let name = |(_, parity): &(usize, parities::Parity)| {
        relation(parity.columns.iter().map(|&column| term(column)).collect(), parity.excess, columns.rows())
    };
    basis.parities.iter().map(name).collect()
}

/// The counters' carries, and the parities that reach outside the block.
fn across_blocks(basis: &Basis, past: &Past, width: usize) -> Vec<Relation> {
    let carry =
        |bit: usize| relation(vec![past.terms[bit]], past.columns.excess(&[bit]), past.columns.rows());
    let mut relations: Vec<Relation> = (0..width).map(carry).collect();
    relations.extend(named(basis, &past.columns, |column| past.terms[column]));
    relations.retain(|relation| relation.terms.iter().any(|term| term.lag > 0 || term.carry_from.is_some()));
    relations
}
