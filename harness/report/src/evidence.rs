//! The evidence record as a page: the verdict and its reasons, an overview, each capture's sections, and their origin.

use entrospec_core::record::{Assessment, Record, Results, Verdict};
use entrospec_core::words::{counted, grouped};

use crate::page::{Block, Chapter, Page};
use crate::provenance::provenance;
pub(crate) use crate::section::outcome_word;
use crate::verdict::{needs_attention, odds, rank, tally, verdict_word};
use crate::{overview, section, testu01};

const MOST_REASONS: usize = 8;
/// A page that laid out more captures would be too large to open or print.
const MOST_CHAPTERS: usize = 24;
/// Of more chapters, only the gravest starts open.
const MOST_OPEN: usize = 3;

pub fn page(record: &Record) -> Page {
    if record.captures.len() < 2 {
        return page_with(record, Vec::new());
    }
    let verdicts = tally(record.captures.iter().map(|capture| capture.verdict));
    let set = record.set.as_ref().map(|set| format!("; as a set: {}", set.verdict.word()));
    let count = grouped(record.captures.len() as u64);
    let read = if record.unread.is_empty() { "" } else { " that could be read" };
    framed(
        record,
        Some(format!("Of {count} captures{read}: {verdicts}{}.", set.unwrap_or_default())),
        many(record),
    )
}

/// Each capture in turn, and then a command's `own` blocks.
pub(crate) fn page_with(record: &Record, own: Vec<Block>) -> Page {
    let assessments = assessments(record);
    let mut blocks: Vec<Block> = overview::of_sections(&assessments).into_iter().collect();
    for (title, body) in assessments.into_iter().map(capture) {
        blocks.extend([Block::Heading(title)].into_iter().chain(body));
    }
    blocks.extend(testu01::grades(record).into_iter().chain(own));
    framed(record, None, blocks)
}

fn assessments(record: &Record) -> Vec<&Assessment> {
    record.captures.iter().chain(&record.set).collect()
}

/// Puts the conclusion and the reasons before `body`, and the provenance after it.
fn framed(record: &Record, count: Option<String>, body: Vec<Block>) -> Page {
    let mut reasons = reasons(record);
    let mut sentences = vec![format!("{}.", verdict_word(record.verdict))];
    if reasons.len() == 1 {
        sentences.append(&mut reasons);
    }
    sentences.extend(count);
    if let (Some(rate), Verdict::Pass | Verdict::Fail) = (record.false_alarm_rate, record.verdict) {
        sentences.push(format!("An ideal source fails {}.", odds(rate)));
    }
    sentences.extend(testu01::grades_in_words(record));
    let blocks = [Block::Reasons(reasons)].into_iter().chain(body).chain(provenance(record)).collect();
    Page { title: "entrospec evidence report", blocks, conclusion: sentences.join(" ") }
}

/// The record's reasons, or as many as can be taken in at once.
pub(crate) fn reasons(record: &Record) -> Vec<String> {
    if record.reasons.len() > MOST_REASONS && record.captures.len() > 1 && !needs_attention(record.verdict) {
        return overview::sections_in_words(record);
    }
    let mut reasons: Vec<String> = record.reasons.iter().take(MOST_REASONS).cloned().collect();
    if let more @ 1.. = record.reasons.len().saturating_sub(MOST_REASONS) {
        reasons.push(format!("The record has {}.", counted(more as u64, "more reason")));
    }
    reasons
}

/// An overview, and a chapter for the set and for each of the gravest captures.
fn many(record: &Record) -> Vec<Block> {
    let assessments = assessments(record);
    let mut chosen: Vec<usize> = (0..record.captures.len()).collect();
    chosen.sort_by_key(|&index| rank(assessments[index].verdict));
    chosen.truncate(MOST_CHAPTERS);
    let (gravest, count) = (chosen[0], chosen.len());
    chosen.sort_unstable();
    chosen.extend(record.captures.len()..assessments.len());

    let mut blocks = overview::of_captures(&assessments, &chosen);
    blocks.push(Block::Document(testu01::grades(record)));
    blocks.push(Block::Document(vec![Block::Heading("Each capture".into())]));
    blocks.push(Block::Paragraph(match record.captures.len() > count {
        true => format!(
            "The written report lays out the sections of {count} captures, chosen by the gravest verdict and then in \
             order. The record has every figure of them all."
        ),
        false => "The written report lays out the sections of each capture, and the record has every figure.".into(),
    }));
    blocks.extend(chosen.into_iter().map(|number| {
        let (title, blocks) = capture(assessments[number]);
        let is_open = count <= MOST_OPEN || number == gravest;
        Block::Chapter(Chapter { number, title, verdict: assessments[number].verdict, is_open, blocks })
    }));
    blocks
}

/// Its title and its blocks.
fn capture(assessment: &Assessment) -> (String, Vec<Block>) {
    let Assessment { capture, sections, .. } = assessment;
    let hash = capture.sha256.as_ref().map_or(String::new(), |hash| format!(" SHA-256 {hash}."));
    let (noun, content) = match capture.sample_bits {
        0 if !sections.iter().any(|section| matches!(section.results, Results::Audit(_))) => {
            ("Values from", format!("They were read as {}", capture.read_as))
        }
        0 => ("Noise from", format!("The audit read {}", capture.read_as)),
        _ => ("Capture", format!("It holds {}, read as {}", counted(capture.bits, "bit"), capture.read_as)),
    };
    let mut blocks = vec![Block::Paragraph(format!("{content}.{hash}"))];
    blocks.extend(sections.iter().flat_map(|each| section::blocks(each, assessment)));
    (format!("{noun} {}", capture.name), blocks)
}
