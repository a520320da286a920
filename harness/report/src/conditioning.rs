//! A conditioning component's figures.

use entrospec_core::record::conditioning::ConditioningRecord;

use crate::entropy::entropy;
use crate::evidence;
use crate::page::{Block, Page};
use crate::table::Table;

pub fn page(record: &ConditioningRecord) -> Page {
    let component = &record.component;
    let mut table = Table::new(["quantity", "value"]).align_right([1]);
    for (name, bits) in [("n_in", component.n_in), ("n_out", component.n_out), ("nw", component.nw)] {
        table.push([name.into(), bits.to_string()]);
    }
    table.push(["h_in".into(), component.h_in.to_string()]);
    if !component.vetted {
        table.push(["h'".into(), entropy(component.h_prime)]);
    }
    if let Some(output) = &record.conditioning {
        table.push(["Output_Entropy".into(), output.output_entropy.to_string()]);
        table.push(["h_out".into(), output.h_out.to_string()]);
        if let Some(exponent) = output.minus_log2_epsilon {
            table.push(["epsilon".into(), format!("2^-{exponent:.6}")]);
        }
    }
    let (kind, clause) = if component.vetted { ("vetted", "3.1.5.1") } else { ("not vetted", "3.1.5.2") };
    let blocks = [
        Block::Heading(format!("Conditioning component, {kind}")),
        Block::Paragraph(format!("Method: NIST SP 800-90B, section {clause}.")),
        Block::Table(table),
    ];
    evidence::page_with(&record.record, blocks.into())
}
