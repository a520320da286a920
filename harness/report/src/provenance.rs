//! The end of an evidence page: what was read, and by what.

use entrospec_core::record::Record;
use entrospec_core::words::grouped;

use crate::page::Block;
use crate::table::Table;

pub(crate) fn provenance(record: &Record) -> Vec<Block> {
    let mut origin = vec![Block::Heading("Provenance".into())];
    origin.extend((!record.captures.is_empty()).then(|| Block::Table(captures(record))));
    let run = &record.run;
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
    table
}
