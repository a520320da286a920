//! The end of an evidence page: what was read, how, and by what.

use entrospec_core::record::{Record, Run};
use entrospec_core::words::grouped;

use crate::page::Block;
use crate::table::Table;

pub(crate) fn provenance(record: &Record) -> Vec<Block> {
    let mut origin = vec![Block::Heading("Provenance".into())];
    origin.extend((!record.captures.is_empty()).then(|| Block::Table(captures(record))));
    let run = &record.run;
    origin.extend(parameters(run).map(Block::Table));
    origin.extend(run.documents.iter().map(|document| {
        let title =
            format!("The text of {}{}", document.name, if document.built_in { " (built in)" } else { "" });
        Block::Folded(title, vec![Block::Verbatim(document.text.clone())])
    }));
    origin.extend(conformance(run).map(Block::Paragraph));
    let made_by = format!(
        "Made by entrospec {} ({}; implementation {}; seed {}).",
        run.version, run.command, run.implementation, run.seed
    );
    vec![Block::Document(origin), Block::Paragraph(made_by)]
}

fn captures(record: &Record) -> Table {
    let mut table = Table::new(["capture", "bits", "read as", "SHA-256"]).align_right([1]);
    for capture in record.captures.iter().map(|assessment| &assessment.capture) {
        let bits = if capture.sample_bits == 0 { "-".into() } else { grouped(capture.bits) };
        table.push([&*capture.name, &bits, &capture.read_as, capture.sha256.as_deref().unwrap_or("-")]);
    }
    record.unread.iter().for_each(|unread| table.push([&*unread.name, "-", "not read", "-"]));
    table
}

fn parameters(run: &Run) -> Option<Table> {
    let mut table = Table::new(["flag", "value"]);
    for argument in run.arguments.iter().filter(|argument| argument.starts_with("--")) {
        let (flag, value) = argument.split_once('=').unwrap_or((argument, "on"));
        table.push([flag, value]);
    }
    Some(table).filter(|table| !table.is_empty())
}

fn conformance(run: &Run) -> Option<String> {
    let counts = run
        .conformance
        .iter()
        .map(|(outcome, &count)| format!("{} {}", grouped(count as u64), outcome.words()));
    Some(format!(
        "Conformance of {} in this version, on the gate's cases: {}. The conform command repeats them.",
        run.implementation,
        counts.reduce(|all, next| format!("{all}, {next}"))?
    ))
}
