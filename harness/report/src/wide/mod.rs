//! The min-entropy of wide blocks: the blocks of its section.

mod export;
mod heat_map;
mod network;

use entrospec_core::record::wide::{Conditional, PartitionEstimates, Relation, Term, WideResults};
use entrospec_core::words::{counted, grouped};

use crate::entropy::with_claim;
use crate::page::Block;
use crate::plot::{Axis, Marks, Plot};
use crate::table::Table;
pub use export::{bif, dot};
pub use heat_map::HeatMap;
pub use network::Drawing;

/// A longer table is folded.
const SHORT_TABLE: usize = 16;
/// A longer relation is cut short.
const MOST_TERMS: usize = 24;

pub fn blocks(results: &WideResults) -> Vec<Block> {
    let WideResults { paper, model_free, .. } = results;
    let relations = results.conditional.as_ref().map_or(&[][..], |found| &found.relations);
    let drawing = Drawing::new(&paper.network, relations);
    let mut blocks = vec![
        Block::Plot(plot(results)),
        Block::Paragraph(format!(
            "Assessed {} of {}, one every {}; {} different, and the most common occurs {}. Bits count from 1, first bit first.",
            counted(results.blocks, "block"),
            counted(results.block_bits.into(), "bit"),
            counted(results.stride, "bit"),
            grouped(model_free.distinct_blocks),
            counted(model_free.most_common_count, "time"),
        )),
        Block::Table(figures(results)),
    ];
    blocks.extend(results.conditional.iter().flat_map(searches));
    let groups: Vec<String> = drawing.groups().map(ranges).collect();
    blocks.extend([
        Block::Heading("Which bits depend on which".into()),
        Block::Paragraph(match groups.len() {
            0 => "No bit was found to depend on another in its block.".into(),
            _ => format!("Linked groups: {}.", groups.join("; ")),
        }),
    ]);
    blocks.extend(results.conditional.iter().flat_map(|found| &found.crowded_groups).map(|bits| {
        Block::Paragraph(format!(
            "Some values of bits {} are more common than a network explains.",
            ranges(bits)
        ))
    }));
    blocks.extend(relation_table(relations));
    blocks.extend((!groups.is_empty()).then_some(Block::Network(drawing)));
    blocks.extend((results.pairs.len() > 1).then(|| Block::HeatMap(HeatMap::new(&results.pairs))));
    let mut parents = Table::new(["bit", "parents"]).align_right([0]);
    for (node, bit) in paper.network.iter().zip(1..).filter(|(node, _)| !node.parents.is_empty()) {
        parents.push([bit.to_string(), ranges(&node.parents)]);
    }
    blocks.push(Block::Paragraph(format!(
        "The paper's network has {} and a BIC of {:.1}. It was found by {} on {}; the genetic algorithm ran {}. {} {}.",
        counted(paper.network.iter().map(|node| node.parents.len() as u64).sum(), "edge"),
        paper.bic,
        paper.found_by,
        counted(paper.search_blocks, "block"),
        counted(paper.generations.into(), "generation"),
        if paper.is_exact { "Its likeliest block is" } else { "It is too wide to eliminate, so its figure is a lower bound. A likely block is" },
        paper.likeliest_block,
    )));
    blocks.extend(
        (!parents.is_empty())
            .then(|| Block::Folded("Each bit's parents".into(), vec![Block::Table(parents)])),
    );
    blocks.extend(results.partition.iter().flat_map(partition));
    blocks
}

fn plot(results: &WideResults) -> Plot {
    let mut figures = vec![("model-free bound", results.model_free.min_entropy)];
    if let Some(found) = &results.conditional {
        figures.extend([("min-entropy", found.min_entropy), ("upper limit", found.upper_limit)]);
    }
    let across = Axis::categories("figure", figures.iter().map(|figure| figure.0));
    let heights = (0..).map(f64::from).zip(figures.iter().map(|figure| figure.1));
    let plot = Plot::new("The min-entropy between its limits.", across, "bits per block");
    with_claim(plot.with("", Marks::columns(0.4, heights)), results.claim)
        .with("block width", Marks::Levels(vec![results.block_bits.into()]))
}

fn figures(results: &WideResults) -> Table {
    let mut table = Table::new(["figure", "bits per block", "what it assumes"]).align_right([1]);
    let mut push = |name: &str, bits: f64, assumes: &str| table.push([name, &format!("{bits:.3}"), assumes]);
    if let Some(found) = &results.conditional {
        push("min-entropy", found.min_entropy, "no dependence but of the kinds below; 99.9% confidence");
        push(
            "upper limit",
            found.upper_limit,
            "what the blocks prove, whether or not a model fits; a claim above it fails",
        );
        push(
            "model-free bound",
            results.model_free.min_entropy,
            "nothing within a block, and no dependence between blocks but of the kinds below; only it can pass a claim",
        );
    }
    push(
        "the paper's estimate",
        results.paper.min_entropy,
        "that its network is the truth; it can overstate, and earns no credit",
    );
    table
}

fn searches(found: &Conditional) -> [Block; 3] {
    let mut searches = Table::new(["searched for", "found", "reach"]).align_right([1]);
    for search in &found.searches {
        searches.push([&search.kind, &grouped(search.found), &search.reach]);
    }
    let mut models = Table::new(["model", "min-entropy", "upper limit"]).align_right([1, 2]);
    for model in &found.models {
        models.push([
            model.name.clone(),
            format!("{:.3}", model.min_entropy),
            format!("{:.3}", model.upper_limit),
        ]);
    }
    [
        Block::Table(searches),
        Block::Paragraph("No search covers every kind of dependence: the output of a cipher or a hash passes all of these, whatever went into it, until its blocks repeat.".into()),
        Block::Folded("Each model's limits".into(), vec![Block::Table(models)]),
    ]
}

fn relation_table(relations: &[Relation]) -> Vec<Block> {
    let term = |term: &Term| match *term {
        Term { bit, carry_from: Some(from), .. } => format!("b{bit} ^ b{bit}(t-1) ^ carry(b{from})"),
        Term { bit, lag: 0, .. } => format!("b{bit}"),
        Term { bit, lag, .. } => format!("b{bit}(t-{lag})"),
    };
    let table = |relations: &[Relation]| {
        let mut table = Table::new(["relation (^ is XOR)", "holds"]).align_right([1]);
        for Relation { terms, value, holds } in relations {
            let rest = (terms.len() > MOST_TERMS).then(|| format!("{} more", terms.len() - MOST_TERMS));
            let terms: Vec<String> = terms.iter().take(MOST_TERMS).map(term).chain(rest).collect();
            // Rounded down, so that 100% means always.
            table.push([
                format!("{} = {value}", terms.join(" ^ ")),
                format!("{:.1}%", (holds * 1000.0).floor() / 10.0),
            ]);
        }
        Block::Table(table)
    };
    let (first, rest) = relations.split_at(relations.len().min(SHORT_TABLE));
    let mut blocks: Vec<Block> = (!first.is_empty()).then(|| table(first)).into_iter().collect();
    if !rest.is_empty() {
        blocks.push(Block::Paragraph(format!(
            "The record and the full report list {} more.",
            grouped(rest.len() as u64)
        )));
        blocks.push(Block::Folded("The other relations".into(), vec![table(rest)]));
    }
    blocks
}

fn partition(found: &PartitionEstimates) -> [Block; 3] {
    let mut table = Table::new(["bits", "joined to bits", "mutual information"]).align_right([2]);
    for edge in &found.edges {
        let [a, b] = edge
            .subsets
            .map(|subset| found.subsets.get(subset.wrapping_sub(1)).map_or("?".into(), |bits| ranges(bits)));
        table.push([a, b, format!("{:.6}", edge.mutual_information)]);
    }
    [
        Block::Heading("The partition".into()),
        Block::Paragraph(format!(
            "The path model gives {:.3} bits and the Chow-Liu tree {:.3}. Neither earns credit.",
            found.path_forward, found.tree
        )),
        Block::Table(table),
    ]
}

/// `1-3, 7`.
fn ranges(bits: &[usize]) -> String {
    let range = |run: &[usize]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
    };
    bits.chunk_by(|a, b| a.checked_add(1) == Some(*b)).map(range).collect::<Vec<_>>().join(", ")
}
