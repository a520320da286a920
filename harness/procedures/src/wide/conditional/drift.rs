//! Tables that change over the capture. Each is then taken at its worst stretch.

use entrospec_core::special::chi_square_tail;
use rayon::prelude::*;

use crate::numerics::Count;
use crate::wide::columns::Columns;
use crate::wide::graph::Graph;

const MOST_STRETCHES: usize = 1024;
/// A count that varies less than this is too far from normal to test.
const LEAST_VARIANCE: f64 = 8.0;
const FALSE_FINDS: f64 = 1e-5;
/// Standard errors beyond which one stretch stands on its own count.
const CLEAR: f64 = 4.5;

/// Pearson's statistic and its degrees of freedom, for the capture cut into 1, 2, 4, ... stretches.
type Spread = Vec<(f64, f64)>;

/// For each cell of a table, the highest probability that it reaches: a figure to credit, and a lower limit.
pub struct Worst {
    pub high: Vec<f64>,
    pub low: Vec<f64>,
}

impl Worst {
    /// `signal` is the part of the stretches' spread that is not chance, from 0 to 1.
    fn of(tables: &[Vec<u64>], signal: f64) -> Self {
        let cell = |cell: usize| {
            let count = |table: &Vec<u64>| Count { hits: table[cell], trials: table[cell] + table[cell ^ 1] };
            let (hits, trials) = tables
                .iter()
                .map(count)
                .fold((0, 0), |sum, count| (sum.0 + count.hits, sum.1 + count.trials));
            let mean = hits as f64 / trials as f64;
            let limits = |count: Count| {
                let (share, low) = (count.hits as f64 / count.trials as f64, count.rough_limit(-CLEAR));
                (if low > mean { share } else { mean + signal * (share - mean) }, low)
            };
            let seen = tables.iter().map(count).filter(|count| count.hits > 0);
            seen.map(limits).fold((0.0, 0.0), |most, (high, low)| (high.max(most.0), low.max(most.1)))
        };
        let (high, low) = (0..tables[0].len()).map(cell).unzip();
        Self { high, low }
    }
}

/// For each bit that drifts.
pub fn worst(columns: &Columns, graph: &Graph) -> Vec<Option<Worst>> {
    let finest = columns.words().min(MOST_STRETCHES).ilog2();
    let tables = |bit: usize, level: u32| -> Vec<Vec<u64>> {
        let (family, edge) = (graph.0[bit].and(bit), |stretch: usize| (stretch * columns.words()) >> level);
        (0..1 << level).map(|stretch| columns.table_in(&family, edge(stretch)..edge(stretch + 1))).collect()
    };
    let spread_of = |bit: usize| spread(tables(bit, finest.saturating_sub(graph.0[bit].count() as u32 / 2)));
    let spreads: Vec<Spread> = (0..graph.width()).into_par_iter().map(spread_of).collect();
    let own: Vec<Option<usize>> =
        spreads.iter().map(|spread| level(spread, FALSE_FINDS / graph.width() as f64)).collect();

    // Bits that share a drift show it more finely together, and show one that is too slight for any alone.
    let pooled = |is_drifting: bool| {
        let mut pooled = vec![(0.0, 0.0); finest as usize + 1];
        for (spread, _) in spreads.iter().zip(&own).filter(|(_, level)| level.is_some() == is_drifting) {
            pooled.iter_mut().zip(spread).for_each(|(sum, part)| *sum = (sum.0 + part.0, sum.1 + part.1));
        }
        level(&pooled, FALSE_FINDS)
    };
    let shared = [false, true].map(pooled);
    let worst = |bit: usize| {
        // A stretch averages its peak away, so the cut is one finer than the last that showed anything.
        let level = (own[bit].max(shared[usize::from(own[bit].is_some())])? + 1).min(spreads[bit].len() - 1);
        let (statistic, freedom) = spreads[bit][level];
        (statistic > freedom)
            .then(|| Worst::of(&tables(bit, level as u32), (1.0 - freedom / statistic).sqrt()))
    };
    (0..graph.width()).into_par_iter().map(worst).collect()
}

fn spread(finest: Vec<Vec<u64>>) -> Spread {
    let merge = |tables: &Vec<Vec<u64>>| {
        let sum = |pair: &[Vec<u64>]| pair[0].iter().zip(&pair[1]).map(|(a, b)| a + b).collect();
        (tables.len() > 1).then(|| tables.chunks(2).map(sum).collect())
    };
    let levels: Vec<Vec<Vec<u64>>> = std::iter::successors(Some(finest), merge).collect();
    let whole = &levels[levels.len() - 1][0];
    let pearson = |tables: &Vec<Vec<u64>>| {
        let (mut statistic, mut freedom) = (0.0, 0.0);
        for row in (0..whole.len()).step_by(2) {
            let share = whole[row] as f64 / (whole[row] + whole[row + 1]) as f64;
            let mut tested = 0.0f64;
            for table in tables {
                let expected = share * (table[row] + table[row + 1]) as f64;
                let variance = expected * (1.0 - share);
                if variance >= LEAST_VARIANCE {
                    statistic += (table[row] as f64 - expected).powi(2) / variance;
                    tested += 1.0;
                }
            }
            freedom += tested - tested / tables.len() as f64;
        }
        (statistic, freedom)
    };
    levels.iter().rev().map(pearson).collect()
}

/// If any cut is uneven: the clearest, or the finest that shows more than the one before it.
fn level(spread: &Spread, false_finds: f64) -> Option<usize> {
    let tail = |(statistic, freedom): (f64, f64)| {
        if freedom < 0.5 { 1.0 } else { chi_square_tail(statistic, freedom) }
    };
    let uneven = (1..spread.len()).filter(|&level| tail(spread[level]) < false_finds);
    let clearest = uneven.min_by(|&a, &b| tail(spread[a]).total_cmp(&tail(spread[b])))?;
    let adds = |&level: &usize| {
        tail((spread[level].0 - spread[level - 1].0, spread[level].1 - spread[level - 1].1)) < 1e-3
    };
    Some((clearest..spread.len()).rfind(adds).unwrap_or(clearest))
}

#[cfg(test)]
mod tests {
    use super::*;

    // Expected values: Wilson's limits by scipy.stats.binomtest.
    #[test]
    fn each_value_is_taken_in_the_stretch_that_favours_it() {
        let worst = Worst::of(&[vec![700, 300], vec![100, 900]], 0.0);
        for (found, expected) in worst.high.iter().chain(&worst.low).zip([0.7, 0.9, 0.6313477, 0.8490566]) {
            assert!((found - expected).abs() < 1e-6, "{found} for {expected}");
        }
    }

    // Expected value: scipy.stats.chi2_contingency, without Yates's correction.
    #[test]
    fn the_spread_of_stretches_is_pearson_s() {
        let (statistic, freedom) = spread(vec![vec![700, 300], vec![600, 400]])[1];
        assert!((statistic - 21.978022).abs() < 1e-6 && freedom == 1.0, "{statistic} on {freedom}");
    }
}
