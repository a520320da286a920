//! `entrospec merge`

use std::path::{Path, PathBuf};

use entrospec_core::record::Record;
use entrospec_report::table::plain;
use entrospec_runner::campaign;

use crate::assess;
use crate::exit::{Error, Status};
use crate::output::OutputArgs;
use crate::verify::locate::sha256;

#[derive(clap::Args)]
#[command(after_help = "Example: entrospec merge shards --out evidence")]
pub struct Args {
    /// The folders that `qualify --shard` wrote, or the shard-I-of-N.json files in them
    #[arg(required = true, value_name = "DIR")]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let read: Result<Vec<_>, String> = args.shards.iter().map(|path| campaign::shard_files(path)).collect();
    let record = (read.and_then(|shards| campaign::merge(shards.concat())).and_then(still_true))
        .map_err(|cause| Error::BadInput(plain(&cause)))?;
    args.output.prepare()?;
    assess::finish_campaign(&args.output, &record)
}

/// Shards of a capture that has since been replaced are stale. One that is not at hand cannot be checked.
fn still_true(record: Record) -> Result<Record, String> {
    for capture in record.captures.iter().map(|assessment| &assessment.capture) {
        if sha256(Path::new(&capture.name), &record.run).is_some_and(|now| Some(now) != capture.sha256) {
            return Err(format!("{} has changed since its shard ran; run the shards again", capture.name));
        }
    }
    Ok(record)
}
