//! A network in inline SVG: each linked group of bits on a circle of its own.

use std::f64::consts::TAU;

use askama::Template;
use entrospec_core::record::wide::{Node, Relation};
use entrospec_core::special::{chi_square_tail, deviance};

const NODE_RADIUS: f64 = 13.0;
const NODE_SPACING: f64 = 46.0;
const LARGEST_RADIUS: f64 = 440.0;
/// A group with more bits has dots for nodes, and numbers beside them.
const MOST_FULL_NODES: usize = 92;
/// Room for a number that is written along a radius.
const LABEL_SPACING: f64 = 10.5;

#[derive(Template)]
#[template(path = "network.html")]
pub struct Drawing {
    circles: Vec<Circle>,
}

struct Circle {
    /// In rising order.
    bits: Vec<usize>,
    radius: f64,
    /// Each from a bit to a bit, and whether it is an edge of the network rather than part of a parity.
    links: Vec<(usize, usize, bool)>,
}

/// Whether the parent at `place` tells more than the best of a block's pairs would by chance. At 512 bits the BIC
/// admits hundreds that do not, and they would tie every group to every other.
fn is_clear(node: &Node, place: usize, width: usize) -> bool {
    if !node.counts.len().is_power_of_two() || node.counts.len().ilog2() as usize != node.parents.len() {
        return false;
    }
    let step = 1 << (node.parents.len() - 1 - place);
    let mut statistic = 0.0;
    for (row, low) in node.counts.iter().enumerate().filter(|(row, _)| row & step == 0) {
        let high = node.counts.get(row | step).unwrap_or(low);
        let rows = [low, high].map(|counts| counts.map(|count| count as f64));
        let total: f64 = rows.as_flattened().iter().sum();
        for (own, value) in rows.iter().flat_map(|own| [(own, 0), (own, 1)]) {
            let expected = (own[0] + own[1]) * (rows[0][value] + rows[1][value]) / total.max(1.0);
            statistic += deviance(own[value], expected);
        }
    }
    chi_square_tail(statistic, node.counts.len() as f64 / 2.0) < 0.1 / (width * width) as f64
}

impl Drawing {
    pub(super) fn new(network: &[Node], relations: &[Relation]) -> Self {
        let mut links: Vec<(usize, usize, bool)> = Vec::new();
        for (node, bit) in network.iter().zip(1..) {
            let clear = (0..node.parents.len()).filter(|&place| is_clear(node, place, network.len()));
            links.extend(clear.map(|place| (node.parents[place], bit, true)));
        }
        for relation in relations {
            let own = relation.terms.iter().filter(|term| term.lag == 0);
            let bits: Vec<usize> =
                own.flat_map(|term| term.carry_from.into_iter().chain([term.bit])).collect();
            links.extend(bits.windows(2).map(|pair| (pair[0], pair[1], false)));
        }
        links.retain(|&(from, to, _)| from != to && from.max(to) <= network.len());
        links.sort_unstable();
        links.dedup();
        let mut labels: Vec<usize> = (0..=network.len()).collect();
        for &(from, to, _) in &links {
            let (kept, lost) = (labels[from].min(labels[to]), labels[from].max(labels[to]));
            labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
        }
        let circle = |label: usize| {
            let bits: Vec<usize> = (1..labels.len()).filter(|&bit| labels[bit] == label).collect();
            let radius = (bits.len() as f64 * NODE_SPACING / TAU).clamp(32.0, LARGEST_RADIUS).round();
            let links: Vec<_> = links.iter().copied().filter(|link| labels[link.0] == label).collect();
            (!links.is_empty()).then_some(Circle { bits, radius, links })
        };
        Self { circles: (1..labels.len()).filter_map(circle).collect() }
    }

    pub(super) fn groups(&self) -> impl Iterator<Item = &[usize]> {
        self.circles.iter().map(|circle| &circle.bits[..])
    }
}

impl Circle {
    fn is_crowded(&self) -> bool {
        self.bits.len() > MOST_FULL_NODES
    }

    fn node_radius(&self) -> f64 {
        if self.is_crowded() { 2.2 } else { NODE_RADIUS }
    }

    /// From the centre to the edge of the picture.
    fn reach(&self) -> f64 {
        self.radius + if self.is_crowded() { 34.0 } else { NODE_RADIUS + 3.0 }
    }

    /// Clockwise from the top, in turns.
    fn turn(&self, bit: usize) -> f64 {
        self.bits.partition_point(|&earlier| earlier < bit) as f64 / self.bits.len() as f64 - 0.25
    }

    fn place(&self, bit: usize) -> [f64; 2] {
        let (sin, cos) = (TAU * self.turn(bit)).sin_cos();
        [cos, sin].map(|part| (part * self.radius * 10.0).round() / 10.0 + 0.0)
    }

    /// The bits that are numbered in a crowded circle, each with its angle in degrees.
    fn labels(&self) -> Vec<(usize, f64)> {
        let every = (LABEL_SPACING * self.bits.len() as f64 / (TAU * self.radius)).ceil() as usize;
        self.bits.iter().step_by(every).map(|&bit| (bit, (3600.0 * self.turn(bit)).round() / 10.0)).collect()
    }

    /// Each link's class and path, which bends towards the centre and stops at the rim of its last node.
    fn paths(&self) -> Vec<(&'static str, String)> {
        let path = |&(from, to, is_edge): &(usize, usize, bool)| {
            let ([x0, y0], [x1, y1]) = (self.place(from), self.place(to));
            let pull = if self.bits.len() <= 8 {
                0.0
            } else {
                ((x1 - x0).hypot(y1 - y0) / 2.0 + 16.0) / self.radius
            };
            let kept = (1.0 - pull).max(0.3) * if is_edge { 1.0 } else { 0.8 };
            let (x, y) = (kept * x0.midpoint(x1), kept * y0.midpoint(y1));
            let short = (self.node_radius() + 1.0) / (x - x1).hypot(y - y1);
            let end = format!("{:.1},{:.1}", x1 + (x - x1) * short, y1 + (y - y1) * short);
            (if is_edge { "edge" } else { "parity" }, format!("M{x0},{y0}Q{x:.1},{y:.1} {end}"))
        };
        self.links.iter().map(path).collect()
    }
}
