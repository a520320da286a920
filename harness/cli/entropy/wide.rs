//! `entrospec entropy wide`

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use entrospec_core::capture::{MAX_SAMPLE_BITS, NarrowBytes};
use entrospec_core::count::{parse_count, parse_count_as};
use entrospec_core::record::wide::Node;
use entrospec_core::record::{Assessment, Results};
use entrospec_procedures::wide::{Genetic, SavedNetwork, Wide};
use entrospec_report::table::plain;
use entrospec_report::wide::{bif, dot};

use super::parse_claim;
use crate::assess::AssessArgs;
use crate::destination::note;
use crate::exit::{Error, Status};
use crate::output::write_atomically;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or - for standard input
    capture: Option<PathBuf>,
    /// Bits of min-entropy per block that the source is said to give; it turns the figure into a verdict
    #[arg(long, value_name = "H", value_parser = parse_claim, allow_negative_numbers = true)]
    claim: Option<f64>,
    /// Bits from the start of one block to the start of the next [default: --bits]
    #[arg(long, value_name = "BITS", value_parser = parse_count)]
    stride: Option<u64>,
    /// The most blocks to read [default: 2^21, or as many as fit 64 MiB]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    blocks: Option<u64>,
    /// Also fit the path model and the Chow-Liu tree to these subsets of the bits, such as 1-4/5,7/6,8
    #[arg(long, value_name = "SUBSETS", value_parser = parse_partition)]
    partition: Option<Subsets>,
    #[command(flatten)]
    assess: AssessArgs,
    #[command(flatten)]
    network: NetworkArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The paper's network")]
struct NetworkArgs {
    /// Save the network's structure, for --seed-network
    #[arg(long, value_name = "FILE")]
    save_network: Option<PathBuf>,
    /// Start the search from a saved network
    #[arg(long, value_name = "FILE")]
    seed_network: Option<PathBuf>,
    /// Write the network for Graphviz
    #[arg(long, value_name = "FILE")]
    dot: Option<PathBuf>,
    /// Write the network with its tables, in the Bayesian Interchange Format
    #[arg(long, value_name = "FILE")]
    bif: Option<PathBuf>,
    /// Candidates in each generation
    #[arg(long, value_name = "N", default_value_t = Genetic::default().population)]
    #[arg(value_parser = parse_count_as::<u32>)]
    population: u32,
    /// [default: 5000, and fewer in proportion beyond 64 bits]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = parse_count_as::<u32>)]
    generations: Option<u32>,
    /// The chance that a child mutates
    #[arg(long, value_name = "P", default_value_t = Genetic::default().mutation_probability)]
    mutation_probability: f64,
    /// The chance of each edge in the first generation [default: 0.1, and less in proportion beyond 32 bits]
    #[arg(long, value_name = "P")]
    edge_probability: Option<f64>,
    /// Stop the genetic algorithm at this BIC or lower
    #[arg(long, value_name = "BIC")]
    target_bic: Option<f64>,
}

type Export = fn(&[Node]) -> String;

pub fn run(
    Args { capture, claim, stride, blocks, partition, assess, network }: Args,
) -> Result<Status, Error> {
    let implementation = assess.start()?;
    let NetworkArgs { population, generations, mutation_probability, edge_probability, target_bic, .. } =
        network;
    let wide = Wide {
        stride,
        blocks,
        claim,
        seed: assess.input.seed(),
        genetic: Genetic { population, generations, mutation_probability, edge_probability, target_bic },
        start: network.seed_network.as_deref().map(load).transpose()?,
        partition: partition.map(|subsets| subsets.0),
    };
    let formats: [(Option<PathBuf>, &str, Export); 3] = [
        (network.save_network, "network.json", SavedNetwork::text),
        (network.dot, "network.dot", dot),
        (network.bif, "network.bif", bif),
    ];
    let mut exports = Vec::new();
    for (named, usual_name, export) in formats {
        for path in named.into_iter().chain(assess.output.out.as_ref().map(|folder| folder.join(usual_name)))
        {
            check_writable(&path, capture.as_deref())?;
            exports.push((path, export));
        }
    }

    let mut capture = assess.input.open(capture.as_deref(), NarrowBytes::Symbols)?;
    let section = wide.run(&mut capture, &implementation)?;
    let texts: Vec<_> = match &section.results {
        Results::Wide(Some(results)) => {
            exports.iter().map(|(path, export)| (path, export(&results.paper.network))).collect()
        }
        _ => Vec::new(),
    };
    if texts.len() < exports.len() {
        note("there is no whole block, so no network was written");
    }
    let record = assess.record("entropy wide", vec![Assessment::new(capture.finish()?, vec![section])]);
    let status = assess.finish(&record, None);
    for (path, text) in texts {
        write_atomically(path, &text).map_err(|error| Error::Broken(about(path, error)))?;
    }
    status
}

fn about(path: &Path, why: impl std::fmt::Display) -> String {
    plain(&format!("{}: {why}", path.display()))
}

/// Before the search, so that a long run is not lost, nor the capture overwritten.
fn check_writable(path: &Path, capture: Option<&Path>) -> Result<(), Error> {
    let is_capture = path
        .canonicalize()
        .is_ok_and(|path| capture.and_then(|capture| capture.canonicalize().ok()) == Some(path));
    if is_capture || path.metadata().is_ok_and(|about| !about.is_file()) {
        return Err(Error::BadInput(about(
            path,
            "a network is written to an ordinary file, and not over the capture",
        )));
    }
    AtomicWriteFile::open(path)
        .and_then(AtomicWriteFile::discard)
        .map_err(|error| Error::BadInput(about(path, error)))
}

fn load(path: &Path) -> Result<SavedNetwork, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(SavedNetwork::MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())
        .and_then(|_| SavedNetwork::parse(&bytes))
        .map_err(|why| Error::BadInput(about(path, why)))
}

#[derive(Clone)]
struct Subsets(Vec<Vec<usize>>);

fn parse_partition(text: &str) -> Result<Subsets, &'static str> {
    let bit = |text: &str| text.trim().parse().ok().filter(|&bit| bit <= MAX_SAMPLE_BITS as usize);
    let range = |text: &str| {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        Some(bit(first)?..=bit(last)?)
    };
    let subset = |text: &str| {
        Some(text.split(',').map(range).collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
    };
    let subsets = text.split('/').map(subset).collect::<Option<_>>();
    subsets
        .map(Subsets)
        .ok_or("write bits from 1 with commas and ranges, and / between subsets, such as 1-4/5,7/6,8")
}
