//! A run of a clocked model.

use entrospec_core::record::simulation::SimulationRecord;
use entrospec_core::words::{counted, grouped};

use crate::evidence;
use crate::page::{Block, Page};
use crate::table::Table;

pub fn page(SimulationRecord { record, simulation }: &SimulationRecord) -> Page {
    let mut parameters = Table::new(["parameter", "value"]).align_right([1]);
    simulation.parameters.iter().for_each(|(name, value)| parameters.push([name.clone(), value.to_string()]));
    let mut outputs = Table::new(["output", "bits", "results in which it is not 0"]).align_right([1, 2]);
    for output in &simulation.outputs {
        outputs.push([output.name.clone(), output.bits.to_string(), grouped(output.raised)]);
    }
    let mut blocks = vec![Block::Heading(format!("Unit {}", simulation.unit))];
    blocks.push(Block::Paragraph(format!(
        "Its latency is {}. The source stalls at a clock with probability {}.",
        counted(simulation.latency.into(), "clock"),
        simulation.stalls
    )));
    let tables = [parameters, outputs].into_iter().filter(|table| !table.is_empty());
    blocks.extend(tables.map(Block::Table));
    evidence::page_with(record, blocks)
}
