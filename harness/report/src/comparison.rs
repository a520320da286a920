//! A comparison as a page: for each candidate, what changed beyond noise, and then what did not.

use entrospec_core::record::Verdict;
use entrospec_core::record::comparison::{Candidate, Change, Comparison, Figure};
use entrospec_core::words::{counted, grouped, probability};

use crate::page::{Block, Page};
use crate::table::Table;
use crate::verdict::odds;

/// The record has the rest.
const MOST_ROWS: usize = 60;

pub fn page(comparison: &Comparison) -> Page {
    let baseline = &comparison.baseline;
    let mut blocks = vec![Block::Paragraph(format!(
        "The baseline, {}, holds {}. Its verdict is: {}.",
        baseline.name,
        baseline.about,
        baseline.verdict.word()
    ))];
    blocks.extend(comparison.candidates.iter().flat_map(candidate));
    blocks.push(Block::Paragraph(format!(
        "Made by entrospec {}. Between captures of one source, a figure with a p-value is said to differ \
         {}; a verdict can also change by its own false alarms.",
        comparison.tool_version,
        odds(comparison.false_alarm_rate)
    )));
    let word = match comparison.verdict {
        Verdict::Fail => "REGRESSION.",
        Verdict::Inconclusive => "INCONCLUSIVE.",
        Verdict::Pass | Verdict::Measured => "NO REGRESSION.",
    };
    let mut summaries: Vec<String> = comparison.candidates.iter().map(summary).collect();
    if summaries.len() > 1 {
        blocks.push(Block::Reasons(std::mem::take(&mut summaries)));
    }
    let sentences = [word.into()].into_iter().chain(summaries);
    Page { title: "entrospec comparison", blocks, conclusion: sentences.collect::<Vec<_>>().join(" ") }
}

pub(crate) fn summary(candidate: &Candidate) -> String {
    let name = &candidate.side.name;
    let Some(first) = candidate.figures.first() else { return format!("{name} has nothing to compare.") };
    let count = candidate.figures.iter().filter(|figure| figure.change == first.change).count() as u64;
    let how = match first.change {
        Change::Worse => "is worse in",
        Change::Lost => "cannot be held to the baseline in",
        Change::Changed => "differs in",
        Change::Better => "is better in",
        Change::WithinNoise => return format!("{name} does not differ beyond noise."),
        Change::Same => return format!("{name} does not differ."),
        Change::NotCompared => return format!("{name} has nothing to compare."),
    };
    let (figures, before, after) = (counted(count, "figure"), &first.baseline, &first.candidate);
    format!("{name} {how} {figures}, first \"{}\", from {before} to {after}.", first.name)
}

fn candidate(candidate: &Candidate) -> Vec<Block> {
    let side = &candidate.side;
    let mut blocks = vec![
        Block::Heading(format!("{} against the baseline", side.name)),
        Block::Paragraph(format!("It holds {}. Its verdict is: {}.", side.about, side.verdict.word())),
    ];
    let groups = [
        ("Changed beyond noise", Change::Worse..=Change::Better),
        ("No change beyond noise", Change::WithinNoise..=Change::Same),
        ("Not compared", Change::NotCompared..=Change::NotCompared),
    ];
    for (title, changes) in groups {
        let figures: Vec<&Figure> =
            candidate.figures.iter().filter(|figure| changes.contains(&figure.change)).collect();
        let shown = match figures.len() {
            0 => continue,
            1..=MOST_ROWS => String::new(),
            all => format!(" (the first {MOST_ROWS} of {}; the record has all)", grouped(all as u64)),
        };
        blocks.extend([Block::Paragraph(format!("{title}{shown}:")), Block::Table(table(&figures))]);
    }
    blocks
}

fn table(figures: &[&Figure]) -> Table {
    let mut table =
        Table::new(["figure", "baseline", "this", "change", "p", "judged by"]).align_right([1, 2, 4]);
    for figure in figures.iter().take(MOST_ROWS) {
        let change = match figure.change {
            Change::Worse => "WORSE",
            Change::Lost => "lost",
            Change::Changed => "changed",
            Change::Better => "better",
            Change::WithinNoise => "within noise",
            Change::Same => "same",
            Change::NotCompared => "not compared",
        };
        let p_value = figure.p_value.map(probability).unwrap_or_default();
        table.push([&*figure.name, &figure.baseline, &figure.candidate, change, &p_value, &figure.basis]);
    }
    table
}
