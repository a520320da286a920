//! `entrospec reproduce`

use entrospec_core::record::reproduction::{Reproduction, Size};
use entrospec_core::record::{SCHEMA, Verdict};
use entrospec_report::reproduction::{page, size_in_words};
use entrospec_report::table::{Table, plain};
use entrospec_runner::reproduce::{self, Lab};
use entrospec_runner::spec::Tier;
use entrospec_runner::spec::experiment::{self, Listing};
use serde_json::json;

use crate::destination::note;
use crate::exit::{self, Error, Status};
use crate::output::OutputArgs;
use crate::{embedded, implementations, progress, sources};

#[derive(clap::Args)]
#[command(after_help = "Example: entrospec reproduce 'figure-5.*' --out chapter-5\n\n\
    With --out, each measurement is kept as it ends, and the same command goes on from there.")]
pub struct Args {
    /// An experiment's id, a part of it, or a glob over ids [default: all]
    filter: Option<String>,
    /// List the experiments with their sizes, and run nothing
    #[arg(long, conflicts_with = "out")]
    list: bool,
    /// Run the documents' own sizes, which takes hours; the default is scaled down to minutes
    #[arg(long, visible_alias = "full")]
    published: bool,
    /// `full` is --published, as in conform
    #[arg(long, value_name = "gate|full", conflicts_with = "published", hide = true)]
    tier: Option<Tier>,
    /// The seed of every stream and search
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let (catalogue, published) = (embedded::catalogue(None), args.published || args.tier == Some(Tier::Full));
    let mut listings = catalogue.experiments()?;
    if let Some(filter) = &args.filter {
        listings = experiment::select(listings, filter).map_err(|cause| Error::BadInput(plain(&cause)))?;
    }
    if args.list {
        return exit::print(&list(&listings, published, args.output.json)).map(|()| Status::Pass);
    }
    args.output.prepare()?;
    let bar = progress::bar("Reproducing", "measurements", None);
    let lab = Lab {
        catalogue: &catalogue,
        sources: sources::all(),
        implementation: &implementations::fastest(),
        seed: args.seed,
        journal: args.output.journal("measurements")?,
        progress: &|| bar.inc(1),
        made: Default::default(),
    };
    let words =
        ["reproduce"].into_iter().chain(args.filter.as_deref()).chain(published.then_some("--published"));
    let mut record = Reproduction {
        schema: SCHEMA.into(),
        verdict: Verdict::Inconclusive,
        command: words.collect::<Vec<_>>().join(" "),
        version: env!("CARGO_PKG_VERSION").into(),
        seed: args.seed,
        experiments: Vec::new(),
        unfinished: listings.iter().map(|listing| listing.id.clone()).collect(),
    };
    for (listing, number) in listings.iter().zip(1..) {
        // A run that is killed leaves a report of what it finished.
        if args.output.out.is_some() {
            args.output.save(&record, &page(&record), record.verdict, Vec::new())?;
        }
        bar.suspend(|| note(&format!("[{number}/{}] {}", listings.len(), listing.id)));
        let experiment = reproduce::run(listing, &lab, published);
        record
            .experiments
            .push(experiment.map_err(|cause| Error::Broken(format!("{}: {cause}", listing.id)))?);
        record.unfinished.remove(0);
    }
    bar.finish_and_clear();
    record.verdict = Verdict::Measured;
    args.output.emit(&record, &page(&record), record.verdict, Vec::new())?;
    Ok(record.verdict.into())
}

fn list(listings: &[Listing], published: bool, as_json: bool) -> String {
    let sized = listings.iter().map(|listing| (listing, reproduce::sizes(listing, published)));
    if as_json {
        let entry = |(listing, sizes): (&Listing, Vec<Size>)| json!({"id": listing.id, "cite": listing.at, "title": listing.title, "sizes": sizes});
        return format!("{:#}\n", json!(sized.map(entry).collect::<Vec<_>>()));
    }
    let mut table = Table::new(["experiment", "what", "size"]);
    sized.for_each(|(listing, sizes)| table.push([&listing.id, &listing.title, &size_in_words(&sizes)]));
    table.terminal()
}
