//! Two records of captures or audits, section by section.

use entrospec_core::record::comparison::{Change, Figure};
use entrospec_core::record::diagnosis::{Diagnosis, Share, WIDEST_WORD};
use entrospec_core::record::sp800_22::{self, Row};
use entrospec_core::record::testu01::{self, SUSPECT_TAIL, TestResult};
use entrospec_core::record::{Record, Results, Section, Verdict};
use entrospec_core::words::{counted, grouped, p_equals};

use super::{Tested, differences, entropy, noise, ruled, worse_if};

/// Between implementations, sums are taken in other orders.
const TOLERANCE: f64 = 1e-9;
const MOST_DIFFERENCES: usize = 5;
/// Where both sides are suspect, scores spread more, and tails below this are not told apart.
const LEAST_TAIL: f64 = 1e-15;

/// A section of every capture of the baseline, and of the candidate.
pub(super) type Sides<'a, T> = [Vec<&'a T>; 2];

fn sections(record: &Record) -> impl Iterator<Item = &Section> {
    record.captures.iter().chain(&record.set).flat_map(|assessment| &assessment.sections)
}

/// The title, less the track that a capture's length or width chose for its entropy.
fn topic(section: &Section) -> &str {
    const ENTROPY: &str = "Min-entropy";
    if section.title.starts_with(ENTROPY) { ENTROPY } else { &section.title }
}

pub fn evidence(baseline: &Record, candidate: &Record, false_alarm_rate: f64) -> Vec<Figure> {
    let mut titles: Vec<&str> = Vec::new();
    for section in sections(baseline).chain(sections(candidate)) {
        titles.extend((!titles.contains(&topic(section))).then_some(topic(section)));
    }
    let (mut figures, mut tested) = (Vec::new(), Vec::new());
    let is_repeat = is_repeat(baseline, candidate);
    for title in titles {
        let sides: Sides<Section> = [baseline, candidate]
            .map(|record| sections(record).filter(|section| topic(section) == title).collect());
        figures.push(verdicts(title, &sides));
        if is_repeat {
            figures.extend(values(title, &sides));
        } else if sides.iter().all(|side| !side.is_empty()) {
            tested.extend(diagnoses(&of_kind(&sides, |results| match results {
                Results::Diagnosis(diagnosis) => Some(&**diagnosis),
                _ => None,
            })));
            tested.extend(proportions(&of_kind(&sides, |results| match results {
                Results::Sp800_22(results) => Some(results),
                _ => None,
            })));
            tested.extend(extremes(title, &sides));
            let widths = [baseline, candidate]
                .map(|record| record.captures.first().map(|one| one.capture.sample_bits));
            entropy::compare(title, &sides, widths[0] == widths[1], &mut figures, &mut tested);
            noise::compare(&sides, &mut figures, &mut tested);
        }
    }
    if candidate.unread.len() > baseline.unread.len() {
        let sides = [baseline, candidate].map(|record| record.unread.len().to_string());
        figures.push(ruled("Captures not read", sides, Change::Lost, "the candidate is not whole"));
    }
    figures.extend(Tested::decide(tested, false_alarm_rate));
    figures
}

pub(super) fn of_kind<'a, T>(
    sides: &Sides<'a, Section>,
    pick: fn(&'a Results) -> Option<&'a T>,
) -> Sides<'a, T> {
    sides.each_ref().map(|side| side.iter().filter_map(|section| pick(&section.results)).collect())
}

fn bits_read(sides: &Sides<Section>) -> [f64; 2] {
    sides.each_ref().map(|side| side.iter().map(|one| one.bits_read as f64).sum())
}

pub(super) fn percent(share: Share) -> String {
    format!("{:.4}%", 100.0 * share.value())
}

/// The same work on the same bits leaves no sampling noise.
fn is_repeat(a: &Record, b: &Record) -> bool {
    let inputs = |record: &Record| -> Vec<_> {
        record.captures.iter().map(|one| (one.capture.sha256.clone(), one.capture.read_as.clone())).collect()
    };
    let is_known = a.captures.iter().all(|one| one.capture.sha256.is_some()) || a.run.is_on_seeded_source();
    is_known
        && !a.run.arguments.is_empty()
        && (&a.run.arguments, &a.run.documents, inputs(a)) == (&b.run.arguments, &b.run.documents, inputs(b))
}

fn values(title: &str, sides: &Sides<Section>) -> Vec<Figure> {
    let json = sides.each_ref().map(|side| serde_json::to_value(side).expect("records have string keys"));
    let found = differences(&json[0], &json[1], TOLERANCE);
    if found.differing == 0 {
        let all = counted(found.compared, "value");
        return vec![ruled(format!("{title}: values"), [all.clone(), all], Change::Same, "the same input")];
    }
    let basis = format!(
        "the same input, and {} of {} values differ",
        grouped(found.differing),
        grouped(found.compared)
    );
    let figure = |one: entrospec_core::record::verification::Difference| {
        ruled(format!("{title}: {}", one.path), [one.recorded, one.recomputed], Change::Worse, &basis)
    };
    found.first.into_iter().take(MOST_DIFFERENCES).map(figure).collect()
}

fn verdicts(title: &str, sides: &Sides<Section>) -> Figure {
    use Verdict::{Fail, Inconclusive, Measured, Pass};
    let verdicts = sides
        .each_ref()
        .map(|side| (!side.is_empty()).then(|| Verdict::combine(side.iter().map(|one| one.verdict))));
    let bits = bits_read(sides);
    let (change, basis) = match verdicts {
        [Some(Inconclusive), Some(Inconclusive)] => (Change::NotCompared, "too little data in both"),
        [a, b] if a == b => (Change::Same, "the verdicts"),
        [Some(Pass), Some(Fail)] if bits[1] > 2.0 * bits[0] => {
            (Change::Worse, "the verdicts; the baseline is shorter, and may hide the same fault")
        }
        [_, Some(Fail)] => (Change::Worse, "the verdicts"),
        [Some(Fail), Some(Pass)] if bits[0] > 2.0 * bits[1] => {
            (Change::Lost, "the verdicts; the candidate is shorter, and may hide the same fault")
        }
        [Some(Fail), Some(Pass)] => (Change::Better, "the verdicts"),
        [Some(Pass | Fail | Measured), None | Some(Inconclusive)] | [Some(Pass | Fail), Some(Measured)] => {
            (Change::Lost, "only the baseline has this result")
        }
        _ => (Change::NotCompared, "the baseline has no such result"),
    };
    let word = |verdict: Option<Verdict>| verdict.map_or("absent", Verdict::word).into();
    ruled(format!("{title}: verdict"), verdicts.map(word), change, basis)
}

/// One count of both sides, with its name.
pub(super) struct Cell {
    pub name: String,
    pub shares: [Share; 2],
    /// The factor by which its variance may exceed the binomial's.
    pub dispersion: f64,
}

/// The cell that differs most. `fault` is how far a share is from what it should be.
pub(super) fn widest_gap(
    cells: Vec<Cell>,
    fault: impl Fn(f64) -> f64,
    shown: impl Fn(Share) -> String,
) -> Option<Tested> {
    let count = cells.len();
    let gaps =
        cells.into_iter().filter(|cell| cell.shares.iter().all(|share| share.trials > 0)).map(|cell| {
            let [a, b] = cell.shares;
            let deviance = a.deviance_from(b) / cell.dispersion;
            // A share that only crosses to the other side of its ideal is no nearer to it, and no further.
            let growth = (fault(b.value()) - fault(a.value())) / (b.value() - a.value()).abs();
            let direction = if growth.abs() < 0.5 { Change::Changed } else { worse_if(growth > 0.0) };
            (cell, deviance, direction)
        });
    // A large gain in one cell must not hide a smaller loss in another.
    let is_clear_loss =
        |deviance, direction| direction == Change::Worse && Tested::chance(deviance, count) < 1e-6;
    let (cell, deviance, direction) =
        gaps.max_by(|a, b| is_clear_loss(a.1, a.2).cmp(&is_clear_loss(b.1, b.2)).then(a.1.total_cmp(&b.1)))?;
    Some(Tested {
        name: cell.name,
        sides: cell.shares.map(shown),
        basis: if count > 1 { "two counts; the widest gap of their kind" } else { "two counts" },
        chance: Tested::chance(deviance, count),
        direction,
    })
}

fn diagnoses(sides: &Sides<Diagnosis>) -> Vec<Tested> {
    let dispersion = sides.iter().flatten().map(|one| one.dispersion).fold(1.0, f64::max);
    let positions = |width: usize| {
        let all = sides
            .each_ref()
            .map(|side| side.iter().map(|one| one.counts.by_position(width)).collect::<Vec<_>>());
        (0..width).map(move |position| Cell {
            name: match width {
                1 => "Share of ones".into(),
                _ => format!("Ones at position {position} of {width}-bit words"),
            },
            shares: all
                .each_ref()
                .map(|side| Share::sum(side.iter().filter_map(|cells| cells.get(position).copied()))),
            dispersion,
        })
    };
    let lags = sides.iter().flatten().map(|one| one.counts.far.differing.len()).min().unwrap_or(0);
    let lag = |lag: usize| Cell {
        name: format!("Bits that differ at lag {lag}"),
        shares: sides
            .each_ref()
            .map(|side| Share::sum(side.iter().map(|one| one.counts.lags_for(lag).at(lag)))),
        // Neighbouring pairs share a bit, which for biased bits can double their variance.
        dispersion: dispersion
            * if sides.iter().flatten().all(|one| one.findings.is_empty()) { 1.0 } else { 2.0 },
    };
    let groups = [
        positions(1).collect(),
        (2..=WIDEST_WORD).flat_map(positions).collect(),
        (1..=lags).map(lag).collect(),
    ];
    groups.into_iter().filter_map(|cells| widest_gap(cells, |share| (share - 0.5).abs(), percent)).collect()
}

/// The sequences that fail each of SP 800-22's statistics.
fn proportions(sides: &Sides<sp800_22::Results>) -> Option<Tested> {
    let first = *sides[0].first()?;
    let is_alike = |other: &&sp800_22::Results| {
        (other.sequence_bits, &other.parameters) == (first.sequence_bits, &first.parameters)
    };
    let cell = |row: &Row| {
        let failures = |results: &&sp800_22::Results| {
            let own =
                &results.table.iter().find(|own| (&own.test, own.index) == (&row.test, row.index))?.corrected;
            Some(Share { hits: own.total.saturating_sub(own.passed), trials: own.total })
        };
        Cell {
            name: format!("SP 800-22: sequences that fail {} {}", row.test, row.label).trim_end().into(),
            shares: sides.each_ref().map(|side| Share::sum(side.iter().filter_map(failures))),
            dispersion: 1.0,
        }
    };
    let cells = first.table.iter().filter(|row| row.judged && sides.iter().flatten().all(is_alike)).map(cell);
    widest_gap(
        cells.collect(),
        |share| share,
        |share| format!("{} of {}", grouped(share.hits), grouped(share.trials)),
    )
}

/// TestU01's tests, on as many bits: a tail is turned into a normal score, whose own spread is about 1.
fn extremes(title: &str, sides: &Sides<Section>) -> Option<Tested> {
    let batteries: Sides<testu01::Results> = of_kind(sides, |results| match results {
        Results::TestU01(results) => Some(results),
        _ => None,
    });
    let bits = bits_read(sides);
    let first = batteries[0].first().filter(|_| (bits[0] - bits[1]).abs() <= bits[0] / 10.0)?;
    let least_tail = |side: &Vec<&testu01::Results>, test: &TestResult| {
        let same = side.iter().flat_map(|results| &results.tests).filter(|own| own.number == test.number);
        let tails = same.flat_map(|own| &own.runs).flat_map(|run| {
            run.statistics.iter().map(|statistic| statistic.tail).chain(run.failure.as_ref().map(|_| 0.0))
        });
        tails.reduce(f64::min)
    };
    let gap = |test: &'_ TestResult| {
        let tails = [least_tail(&batteries[0], test)?, least_tail(&batteries[1], test)?];
        let least = if tails[0].max(tails[1]) < SUSPECT_TAIL { LEAST_TAIL } else { f64::MIN_POSITIVE };
        let score = |tail: f64| (-2.0 * libm::log((2.0 * tail).clamp(least, 1.0))).sqrt();
        Some((test.name.clone(), tails, score(tails[1]) - score(tails[0])))
    };
    let (name, tails, gap) =
        first.tests.iter().filter_map(gap).max_by(|a, b| a.2.abs().total_cmp(&b.2.abs()))?;
    Some(Tested {
        name: format!("{title}: least tail of {name}"),
        sides: tails.map(p_equals),
        basis: "two normal scores; the widest gap of the battery",
        chance: Tested::chance(gap * gap / 2.0, first.tests.len()),
        direction: worse_if(gap > 0.0),
    })
}
