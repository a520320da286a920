//! The printed values that a conformance run's cases correct.

use std::collections::BTreeMap;

use entrospec_core::record::conformance::{CaseRecord, Conformance, ErratumRecord, Outcome};
use entrospec_core::words::counted;

use crate::page::Block;

/// More errata than this are folded, by document.
const MOST_IN_VIEW: usize = 6;
/// A longer row of corrected values is left to the record.
const MOST_VALUES: usize = 2;

pub(crate) fn blocks(record: &Conformance) -> Vec<Block> {
    let mut documents: BTreeMap<&str, Vec<(String, String)>> = BTreeMap::new();
    let (mut count, mut confirmed) = (0, 0);
    for case in &record.cases {
        let Some((erratum, outcome)) = case.erratum.as_ref().zip(outcome(case)) else { continue };
        let place = if case.cite.is_empty() { &case.id } else { &case.cite };
        let document = case.cite.split_once(", ").map_or("other", |(document, _)| document);
        documents.entry(document).or_default().push((place.clone(), in_words(erratum, outcome)));
        count += 1;
        confirmed += usize::from(outcome == Outcome::Pass);
    }
    if count == 0 {
        return Vec::new();
    }
    let mut blocks = vec![
        Block::Heading("Errata".into()),
        Block::Paragraph(format!(
            "In {confirmed} of {}, the corrected value holds and the printed one does not.",
            counted(count as u64, "case")
        )),
    ];
    if count <= MOST_IN_VIEW {
        blocks.push(Block::List(documents.into_values().flatten().collect()));
    } else {
        blocks.push(Block::Paragraph("The written report lists them by document.".into()));
        blocks.extend(documents.into_iter().map(|(document, errata)| {
            Block::Folded(
                format!("{document}: {}", counted(errata.len() as u64, "case")),
                vec![Block::List(errata)],
            )
        }));
    }
    blocks
}

/// The gravest, where any implementation tried the case.
fn outcome(case: &CaseRecord) -> Option<Outcome> {
    let tried = case.results.iter().map(|result| result.outcome).filter(|&each| each != Outcome::Unsupported);
    tried.max_by_key(|&outcome| (matches!(outcome, Outcome::Fail | Outcome::Error), outcome == Outcome::Pass))
}

fn in_words(erratum: &ErratumRecord, outcome: Outcome) -> String {
    let [printed, corrected] = [&erratum.printed, &erratum.corrected].map(|values| first_values(values));
    let doubt = if outcome == Outcome::Pass {
        String::new()
    } else {
        format!(" Not confirmed: {}.", outcome.words())
    };
    format!("Printed {printed}; corrected {corrected}. {}{doubt}", erratum.why)
}

/// Of `a = 1, b = 2, c = 3`.
fn first_values(values: &str) -> String {
    let named: Vec<&str> = values.split(", ").collect();
    match named.len().saturating_sub(MOST_VALUES) {
        more @ 1.. if named.iter().all(|each| each.contains(" = ")) => {
            format!("{} and {more} more", named[..MOST_VALUES].join(", "))
        }
        _ => values.into(),
    }
}
