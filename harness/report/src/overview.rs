//! An evidence record at a glance: one capture's sections, or many captures by their sections.

use entrospec_core::record::{Assessment, CheckOutcome, Record, Section, Verdict};
use entrospec_core::words::{counted, grouped};

use crate::page::Block;
use crate::plot::{Axis, Marks, Plot};
use crate::section::{outcome_word, share_read};
use crate::table::Table;
use crate::verdict::{needs_attention, rank, tally, verdict_cell};

/// A longer table is folded, and its gravest rows stand in for it.
const MOST_ROWS: usize = 40;

pub(crate) fn of_sections(assessments: &[&Assessment]) -> Option<Block> {
    let mut table = Table::new(["section", "verdict", "checks", "read"]).align_right([3]);
    for assessment in assessments {
        for section in &assessment.sections {
            let read = share_read(section, assessment.capture.bits).unwrap_or("-".into());
            table.push([section.title.clone(), cell(section), checks(section), read]);
        }
    }
    (table.rows.len() > 1)
        .then(|| Block::Document(vec![Block::Heading("Overview".into()), Block::Table(table)]))
}

fn checks(section: &Section) -> String {
    use CheckOutcome::{Fail, InsufficientData, Measured, NotApplicable, Pass};
    let counts = [Fail, Pass, InsufficientData, NotApplicable, Measured].into_iter().filter_map(|outcome| {
        let count = section.checks.iter().filter(|check| check.outcome == outcome).count();
        (count > 0).then(|| format!("{count} {}", outcome_word(outcome).to_lowercase()))
    });
    counts.collect::<Vec<_>>().join(", ")
}

/// Its verdict, with any min-entropy rounded down.
fn cell(section: &Section) -> String {
    match (section.verdict, section.min_entropy.map(|bits| (bits * 1e3).floor() / 1e3)) {
        (Verdict::Measured, Some(bits)) => format!("{bits:.3} bits"),
        (verdict, Some(bits)) => format!("{}, {bits:.3} bits", verdict_cell(verdict)),
        (verdict, None) => verdict_cell(verdict).into(),
    }
}

/// Each title once, in order.
fn titles<'a>(sections: impl Iterator<Item = &'a Section>) -> Vec<&'a str> {
    let mut titles = Vec::new();
    for section in sections {
        if !titles.contains(&section.title.as_str()) {
            titles.push(&section.title);
        }
    }
    titles
}

/// A sentence for each kind of section.
pub(crate) fn sections_in_words(record: &Record) -> Vec<String> {
    let sections = record.captures.iter().flat_map(|capture| &capture.sections);
    let sentence = |title: &str| {
        let own = sections.clone().filter(|section| section.title == title);
        let least = own.clone().filter_map(|section| section.min_entropy).reduce(f64::min);
        let checks = own.clone().flat_map(|section| &section.checks);
        let short = checks.filter(|check| check.outcome == CheckOutcome::InsufficientData).count() as u64;
        format!(
            "{title}: {}{}{}.",
            tally(own.map(|section| section.verdict)),
            least.map_or(String::new(), |bits| format!("; the least is {bits:.6} bits per sample")),
            if short == 0 {
                String::new()
            } else {
                format!("; too short for {} in all", counted(short, "check"))
            }
        )
    };
    let of_set = record.set.iter().flat_map(|set| &set.sections);
    (titles(sections.clone()).into_iter().map(sentence))
        .chain(of_set.map(|section| format!("As a set: {}", section.summary)))
        .collect()
}

/// `chapters` are the assessments that a row can link to.
pub(crate) fn of_captures(assessments: &[&Assessment], chapters: &[usize]) -> Vec<Block> {
    let mut blocks = vec![Block::Heading("Overview".into())];
    let mut rows: Vec<usize> = (0..assessments.len()).collect();
    let whole = Block::Table(grid(assessments, &rows, chapters));
    if rows.len() <= MOST_ROWS {
        blocks.push(whole);
    } else {
        blocks.push(Block::Table(totals(assessments)));
        rows.retain(|&row| needs_attention(assessments[row].verdict));
        rows.sort_by_key(|&row| rank(assessments[row].verdict));
        if !rows.is_empty() {
            let shown = &rows[..rows.len().min(MOST_ROWS)];
            blocks.push(Block::Paragraph(match rows.len() > MOST_ROWS {
                true => format!(
                    "The gravest {MOST_ROWS} of the {} that did not pass:",
                    grouped(rows.len() as u64)
                ),
                false => "These did not pass:".into(),
            }));
            blocks.push(Block::Table(grid(assessments, shown, chapters)));
        }
        blocks.push(Block::Folded("Every capture".into(), vec![whole]));
    }
    blocks.extend(entropies(assessments).map(Block::Plot));
    blocks
}

fn grid(assessments: &[&Assessment], rows: &[usize], chapters: &[usize]) -> Table {
    let titles = titles(assessments.iter().flat_map(|assessment| &assessment.sections));
    let is_graded = assessments.iter().any(|assessment| assessment.grading.is_some());
    let header = ["capture", "verdict"].into_iter().chain(is_graded.then_some("grade"));
    let mut table = Table::new(header.chain(titles.iter().copied()));
    for &row in rows {
        let Assessment { capture, verdict, grading, sections, .. } = assessments[row];
        let grade = is_graded.then(|| grading.as_ref().map_or("-", |grading| grading.grade.name()));
        let gravest = |title: &&str| {
            let own = sections.iter().filter(|section| section.title == *title);
            own.min_by_key(|section| rank(section.verdict)).map_or("-".into(), cell)
        };
        let lead = [&*capture.name, verdict_cell(*verdict)].into_iter().chain(grade).map(String::from);
        table.push(lead.chain(titles.iter().map(gravest)));
        if chapters.contains(&row) {
            table.links.insert(table.rows.len() - 1, row);
        }
    }
    table
}

fn totals(assessments: &[&Assessment]) -> Table {
    let sections = assessments.iter().flat_map(|assessment| &assessment.sections);
    let mut table = Table::new(["section", "verdicts"]);
    for title in titles(sections.clone()) {
        let own = sections.clone().filter(|section| section.title == title);
        table.push([title, &tally(own.map(|section| section.verdict))]);
    }
    table
}

fn entropies(assessments: &[&Assessment]) -> Option<Plot> {
    let figures: Vec<(&str, f64)> = (assessments.iter())
        .filter_map(|assessment| {
            let figures = assessment.sections.iter().filter_map(|section| section.min_entropy);
            Some((&*assessment.capture.name, figures.reduce(f64::min)?))
        })
        .collect();
    let placed = || (1..).map(f64::from).zip(&figures);
    let across = Axis::named("capture", placed().map(|(at, figure)| (at, figure.0)));
    let points = Marks::Points(placed().map(|(at, figure)| (at, figure.1, 0.0)).collect());
    (figures.len() > 1)
        .then(|| Plot::new("Each capture's min-entropy.", across, "bits per sample").with("", points))
}
