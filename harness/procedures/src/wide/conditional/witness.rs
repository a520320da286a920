//! What the blocks themselves prove of the highest probability, whether or not a network fits them.
//!
//! A network can favour a block that never occurs, so its own figure must not fail a claim. But take any
//! distribution W as a bet. At most 1 / w values have W >= w, so if those hold a share q of the blocks, one of them
//! has probability q w or more. The bets are a network's tables, more or less sharpened. They are made on every other
//! word of rows, and q is counted on the words between.

use entrospec_core::bits::BitString;
use rayon::prelude::*;

use super::RISK;
use crate::numerics::Count;
use crate::wide::columns::Columns;
use crate::wide::graph::Graph;
use crate::wide::search_words;

/// The powers to which a table's odds are raised.
const SHARPNESS: [f64; 6] = [1.0, 1.5, 2.0, 3.0, 6.0, 64.0];
/// Standard errors within which odds are taken as even.
const EVEN_WITHIN: f64 = 3.0;
/// From one count of best rows that is tried to the next.
const RANK_RATIO: f64 = 0.85;
/// A source that drifts is also cut into so many stretches, each with bets of its own.
const STRETCHES: [usize; 4] = [1, 4, 16, 64];
/// One for each view that can fail a claim.
const MOST_MODELS: usize = 8;

/// A lower limit on the logarithm of the highest probability, given the context. `void` marks the rows whose context
/// could not be known beforehand, on which a bet is lost.
pub fn ln_low(columns: &Columns, graph: &Graph, void: Option<&BitString>, drifts: bool) -> f64 {
    let thinned = |columns: &Columns<'_>| columns.thinned(2 * search_words(graph.width())).bits;
    let mut sample = thinned(columns);
    let rows = sample[0].len();
    sample.push(match void {
        Some(void) => thinned(&columns.with(vec![void.clone()])).remove(0),
        None => BitString::from_words(vec![0; rows.div_ceil(64)], rows),
    });
    let cuts = &STRETCHES[..if drifts { STRETCHES.len() } else { 1 }];
    let of_cut = |&stretches: &usize| {
        let pairs = rows / 128 / stretches;
        let limits = share_limits(64 * pairs, MOST_MODELS * cuts.len() * stretches * SHARPNESS.len());
        let of_stretch = |stretch: usize| {
            let [made, settled] = [0, 1].map(|parity| {
                let words = (2 * pairs * stretch + parity..).step_by(2).take(pairs);
                let pick = |column: &BitString| words.clone().map(|word| column.words()[word]).collect();
                columns.with(
                    sample.iter().map(|column| BitString::from_words(pick(column), 64 * pairs)).collect(),
                )
            });
            let proven = |mut bets: Vec<f64>| {
                bets.sort_unstable_by(|a, b| b.total_cmp(a));
                highest(limits.iter().map(|&(rank, ln_share)| bets[rank - 1] + ln_share))
            };
            highest(ln_bets(&made, &settled, graph).into_par_iter().map(proven).collect::<Vec<_>>())
        };
        highest((0..stretches).filter(|_| pairs > 0).map(of_stretch))
    };
    highest(cuts.iter().map(of_cut))
}

fn highest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::NEG_INFINITY, f64::max)
}

/// Counts among `rows`, each with the logarithm of the least share that it shows, for one of so many `bets`.
fn share_limits(rows: usize, bets: usize) -> Vec<(usize, f64)> {
    let fewer = |&rank: &usize| Some((rank as f64 * RANK_RATIO) as usize);
    let ranks: Vec<usize> = std::iter::successors(Some(rows), fewer).take_while(|&rank| rank > 1).collect();
    let risk = RISK / (bets * ranks.len()) as f64;
    let limit = |rank: usize| Count { hits: rank as u64, trials: rows as u64 }.limit(-1.0, risk);
    ranks.into_iter().map(|rank| (rank, libm::log(limit(rank)))).collect()
}

/// For each sharpness, ln W of each row of `settled`, whose last column marks the void ones.
fn ln_bets(made: &Columns, settled: &Columns, graph: &Graph) -> Vec<Vec<f64>> {
    let void = settled.bits[settled.width() - 1].iter();
    let mut bets = vec![
        Vec::from_iter(void.map(|is_void| if is_void { f64::NEG_INFINITY } else { 0.0 }));
        SHARPNESS.len()
    ];
    let mut even_bits = 0.0;
    for (bit, parents) in graph.0.iter().enumerate() {
        let family = parents.and(bit);
        let ln_odds: Vec<f64> = made.table(&family).as_chunks().0.iter().map(ln_odds).collect();
        if ln_odds.iter().all(|&odds| odds == 0.0) {
            even_bits += 1.0;
            continue;
        }
        let cells = settled.values(&family);
        for (bets, sharpness) in bets.iter_mut().zip(SHARPNESS) {
            let stakes =
                |odds: &f64| [odds, &-odds].map(|against| -libm::log1p(libm::exp(sharpness * against)));
            let table: Vec<f64> = ln_odds.iter().flat_map(stakes).collect();
            bets.iter_mut().zip(&cells).for_each(|(bet, &cell)| *bet += table[cell as usize]);
        }
    }
    bets.iter_mut().flatten().for_each(|bet| *bet -= even_bits * std::f64::consts::LN_2);
    bets
}

/// Of a one.
fn ln_odds(&[zeros, ones]: &[u64; 2]) -> f64 {
    let is_even = zeros.abs_diff(ones) as f64 <= EVEN_WITHIN * ((zeros + ones) as f64).sqrt();
    if is_even { 0.0 } else { libm::log((ones as f64 + 0.5) / (zeros as f64 + 0.5)) }
}
