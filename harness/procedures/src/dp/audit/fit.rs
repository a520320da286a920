//! Does the noise follow its law? Several views share the level, as each is blind to some fault.

use entrospec_core::record::audit::{Cell, Event, Fit, View};
use entrospec_core::special::{chi_square_tail, deviance};
use entrospec_core::words::{counted, figure, grouped};

use super::law::{Grid, Law, cells};
use super::outputs::Outputs;
use crate::numerics::{Count, williams};

/// With the usual 5, the G statistic's far tail is too heavy for levels near 10^-4.
pub const LEAST_EXPECTED: f64 = 20.0;
/// With fewer cells it moves in steps too large for them.
const LEAST_CELLS: usize = 4;
/// Widths of cells, in scales.
pub const FINE: f64 = 1.0 / 128.0;
pub const MEDIUM: f64 = 1.0 / 8.0;
pub const COARSE: f64 = 1.0 / 2.0;
const MODULUS: usize = 24;

/// Outputs as noise around their answer.
pub struct Sample<'a> {
    pub law: &'a Law,
    outputs: &'a Outputs,
    answer: f64,
    pub grid: Grid,
    size: f64,
}

impl<'a> Sample<'a> {
    pub fn new(law: &'a Law, outputs: &'a Outputs, answer: f64) -> Self {
        let grid = outputs.grid(law.mechanism, law.scale, answer);
        Self { law, outputs, answer, grid, size: outputs.samples() as f64 }
    }

    /// Edges of cells that each expect enough. They depend on the law and the size, not on the counts.
    pub fn edges(&self, scales: f64) -> Vec<f64> {
        let least = LEAST_EXPECTED / self.size;
        self.law.edges(self.grid, scales, least, least)
    }

    /// Evenly spaced edges, out to where a single sample is a fault.
    pub fn thresholds(&self) -> Vec<f64> {
        let mut edges = self.law.edges(self.grid, MEDIUM, 0.0, 1e-14 / self.size.max(1.0));
        let beyond = edges.last().map_or(self.grid.edge, |last| last + self.grid.step.max(self.law.scale));
        edges.insert(0, -beyond);
        edges.push(beyond);
        edges
    }

    pub fn cell(&self, (above, up_to): (f64, f64)) -> Cell {
        let observed = self.outputs.count(self.answer + above, self.answer + up_to);
        Cell { above, up_to, observed, expected: self.size * self.law.mass(above, up_to) }
    }

    fn cells(&self, scales: f64) -> Vec<Cell> {
        cells(&self.edges(scales)).map(|ends| self.cell(ends)).collect()
    }

    /// Few enough cells to draw, without the two tails.
    pub fn histogram(&self) -> Vec<Cell> {
        let mut cells = self.cells(1.0 / 16.0);
        cells.retain(|cell| (cell.up_to - cell.above).is_finite());
        cells
    }

    /// Whether a mechanism that adds no noise at all would be noticed.
    pub fn expects_noise(&self) -> bool {
        2.0 * self.size * self.law.above(self.grid.step / 2.0) >= LEAST_EXPECTED
    }

    pub fn fit(&self, level: f64) -> Fit {
        let fine = self.cells(FINE);
        let plain =
            |cells: &[Cell]| cells.iter().map(|cell| (cell.observed, cell.expected)).collect::<Vec<_>>();
        let (by_value, coarse) = (plain(&fine), plain(&self.cells(COARSE)));
        let views = [
            self.support(),
            g_test("fine cells", &by_value),
            g_test("magnitudes", &folded(&by_value)),
            g_test("coarse cells", &coarse).filter(|_| coarse != by_value),
            self.residues(),
            self.worst_event(&fine),
        ];
        let views: Vec<View> = views.into_iter().flatten().collect();
        let least = views.iter().map(|view| view.p_value).fold(1.0, f64::min);
        let p_value = (least * views.len().max(1) as f64).min(1.0);
        Fit {
            scale: self.law.scale,
            answer: self.answer,
            samples: self.outputs.samples(),
            p_value,
            level,
            views,
        }
    }

    fn support(&self) -> Option<View> {
        let (stray, _) = self
            .outputs
            .counts()
            .find(|(value, _)| self.law.mechanism.is_integer() && value.fract() != 0.0)?;
        let finding = format!("the output {stray} is not a whole number");
        Some(View { name: "whole numbers".into(), finding, p_value: 0.0 })
    }

    /// At large scales the cells hide the low digits, which must then be uniform.
    fn residues(&self) -> Option<View> {
        let expected = self.size / MODULUS as f64;
        let is_flat = self.size * (MODULUS as f64 / self.law.scale).powi(4) <= 1.0;
        // Larger noise has lost its low digits in a double.
        let is_exact = self.law.mechanism.is_integer() && self.law.scale <= 1e13;
        if !is_flat || !is_exact || expected < LEAST_EXPECTED {
            return None;
        }
        let mut classes = [(0, expected); MODULUS];
        for (value, count) in self.outputs.counts() {
            classes[(value as i64).rem_euclid(MODULUS as i64) as usize].0 += count;
        }
        g_test(&format!("residues modulo {MODULUS}"), &classes)
    }

    /// Exact binomial tests of every cell and tail, which hold however few the samples are.
    fn worst_event(&self, fine: &[Cell]) -> Option<View> {
        const END: f64 = f64::INFINITY;
        let mut events: Vec<(Cell, bool)> = fine.iter().map(|&cell| (cell, false)).collect();
        for edge in self.thresholds().into_iter().filter(|&edge| edge >= 0.0) {
            let (low, high) = (self.cell((-END, -edge)), self.cell((edge, END)));
            let both = Cell { observed: low.observed + high.observed, expected: 2.0 * high.expected, ..high };
            events.extend([(low, false), (high, false), (both, true)]);
        }
        let count = |cell: &Cell| Count { hits: cell.observed, trials: self.outputs.samples() };
        let share = |cell: &Cell| (cell.expected / self.size).min(1.0);
        let ranked = events.iter().map(|event| (count(&event.0).deviance(share(&event.0)), event));
        let (_, (cell, both_tails)) =
            ranked.filter(|_| self.size > 0.0).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let finding = format!(
            "{} {} came {} where {} were expected",
            if *both_tails { "noise of size" } else { "noise" },
            Event::range(cell.above, cell.up_to).in_words(self.law.mechanism),
            counted(cell.observed, "time"),
            figure(cell.expected)
        );
        let p_value = (2.0 * events.len() as f64 * count(cell).tail(share(cell))).min(1.0);
        Some(View { name: "worst cell or tail".into(), finding, p_value })
    }
}

/// Each cell with its mirror image.
fn folded(cells: &[(u64, f64)]) -> Vec<(u64, f64)> {
    let (left, rest) = cells.split_at(cells.len() / 2);
    let pairs = left.iter().zip(rest.iter().rev()).map(|(a, b)| (a.0 + b.0, a.1 + b.1));
    pairs.chain(rest.first().copied()).collect()
}

/// The G-test with Williams's correction, on observed and expected counts.
fn g_test(name: &str, cells: &[(u64, f64)]) -> Option<View> {
    if cells.len() < LEAST_CELLS {
        return None;
    }
    let freedom = (cells.len() - 1) as f64;
    let g: f64 = cells.iter().map(|&(observed, expected)| deviance(observed as f64, expected)).sum();
    let g = g / williams(cells.iter().map(|cell| cell.1));
    let finding = format!("G = {} on {} degrees of freedom", figure(g), grouped(freedom as u64));
    Some(View { name: name.into(), finding, p_value: chi_square_tail(g, freedom) })
}
