//! From the fitted models to the figure, and the account of what was searched for.

use entrospec_core::record::wide::{Conditional, ModelFigure, Relation, Search};
use entrospec_core::words::{counted, grouped};

use super::past::Depths;
use super::{Assessed, Fit};
use crate::wide::columns::Columns;
use crate::wide::entropy_of;
use crate::wide::graph::MAX_PARENTS;

pub struct Summary<'a> {
    pub blocks: &'a Columns<'a>,
    /// First `within` on the block alone, then up to `with_past` given earlier blocks, then those on steps.
    pub fits: Vec<Fit>,
    pub within: usize,
    pub with_past: usize,
    pub relations: Vec<Relation>,
    /// Of the searches for parities: within the block, and with earlier ones.
    pub reach: [Vec<(usize, f64)>; 2],
}

impl Summary<'_> {
    pub fn conclude(self) -> Assessed {
        let width = self.blocks.width() as f64;
        let figure = |fit: &Fit| ModelFigure {
            name: fit.name.into(),
            min_entropy: entropy_of(fit.chance.high),
            upper_limit: entropy_of(fit.chance.low.min(fit.ln_proven)).min(width),
        };
        let models: Vec<ModelFigure> = self.fits.iter().map(figure).collect();
        let least = (0..models.len())
            .min_by(|&a, &b| models[a].min_entropy.total_cmp(&models[b].min_entropy))
            .expect("there is a model");
        let changes = |fit: &Fit| fit.findings.drifting_bits + fit.findings.predicted_groups > 0;
        let conditional = Conditional {
            min_entropy: models[least].min_entropy,
            upper_limit: models.iter().map(|model| model.upper_limit).fold(width, f64::min),
            set_by: models[least].name.clone() + cause(&self.fits[least]),
            searches: self.searches(),
            crowded_groups: self.fits[least].findings.crowded_groups.clone(),
            models,
            relations: self.relations,
        };
        Assessed { conditional, is_ordered: self.fits.len() > self.within || self.fits.iter().any(changes) }
    }

    fn searches(&self) -> Vec<Search> {
        let depths = Depths::new(self.blocks.width(), self.blocks.rows());
        let most = |count: fn(&Fit) -> usize| self.fits.iter().map(count).max().unwrap_or(0);
        let relations = |is_counted: &dyn Fn(bool, bool, bool) -> bool| {
            let kind = |relation: &&Relation| {
                let has_carry = relation.terms.iter().any(|term| term.carry_from.is_some());
                is_counted(has_carry, relation.terms.iter().any(|term| term.lag > 0), relation.holds == 1.0)
            };
            self.relations.iter().filter(kind).count()
        };
        let [within, serial] = self.reach.each_ref().map(|reach| {
            let size = |(size, share): &(usize, f64)| {
                format!("up to {size} bits that hold {}% of the time", (100.0 * share).ceil())
            };
            reach.iter().map(size).collect::<Vec<_>>().join("; ")
        });
        let searches = [
            ("dependence among bits", format!("up to {MAX_PARENTS} parents a bit"), self.fits[0].edges[0]),
            ("exact linear relations", "any size, over GF(2)".into(), relations(&|carry, lagged, exact| !carry && !lagged && exact)),
            (
                "noisy parities",
                format!("{within}; longer ones that seldom fail"),
                relations(&|carry, lagged, exact| !carry && !lagged && !exact),
            ),
            ("repeated or crowded values", "the block, each dependent group, and fields of whole bytes".into(), most(|fit| fit.findings.crowded_groups.len())),
            (
                "dependence on earlier blocks",
                format!(
                    "parents, and parities of {serial}, {} back; exact relations {} back; a bit's own past {} back",
                    counted(depths.near as u64, "block"),
                    depths.far,
                    grouped(depths.own as u64)
                ),
                relations(&|carry, lagged, _| lagged && !carry) + most(|fit| fit.edges[1]),
            ),
            ("counters' carries", "any step, at any bit positions".into(), relations(&|carry, _, _| carry)),
            ("predictable steps", "the XOR with the previous block; the difference from it, or from a multiple of it, in either byte order".into(), self.fits.len() - self.with_past),
            ("values that recur in order", "cycles, and repeats at one distance".into(), most(|fit| fit.findings.predicted_groups)),
            ("drifting bits", "every table, in up to 1,024 stretches".into(), most(|fit| fit.findings.drifting_bits)),
        ];
        searches
            .into_iter()
            .map(|(kind, reach, found)| Search { kind: kind.into(), reach, found: found as u64 })
            .collect()
    }
}

fn cause(Fit { findings, .. }: &Fit) -> &'static str {
    match findings {
        _ if findings.predicted_groups > 0 => ", with values that recur in order",
        _ if !findings.crowded_groups.is_empty() => {
            ", with a direct count of values that are too common for it"
        }
        _ if findings.drifting_bits > 0 => ", with each drifting bit at its worst",
        _ => "",
    }
}
