//! `entrospec qualify`

use std::path::{Path, PathBuf};

use entrospec_core::capture::NarrowBytes;
use entrospec_core::record::Run;
use entrospec_core::words::counted;
use entrospec_procedures::qualify::Qualification;
use entrospec_report::table::plain;
use entrospec_runner::campaign::{self, Campaign, CampaignError, Shard, ShardId};

use crate::assess::{self, AssessArgs};
use crate::embedded;
use crate::entropy::parse_claim;
use crate::exit::{self, Error, Status};
use crate::output::write_result;
use crate::progress::Jobs;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  entrospec qualify capture.bin --out evidence
  entrospec qualify board-1.bin board-2.bin --profile thesis --shard 1/2 --out shards")]
pub struct Args {
    /// Files, or - for standard input; the verdict covers them all
    captures: Vec<PathBuf>,
    /// What to ask of the source: full-entropy, noise-source, thesis, or your own YAML file
    #[arg(long, value_name = "NAME|FILE", default_value = "full-entropy")]
    profile: String,
    /// Bits of min-entropy per sample that the source is said to give; without it, entropy is only reported
    #[arg(long, value_name = "H", value_parser = parse_claim, allow_negative_numbers = true)]
    claim: Option<f64>,
    /// Run only share I of N of the jobs, for `merge` to put together
    #[arg(long, value_name = "I/N", requires = "out", conflicts_with = "source")]
    shard: Option<ShardId>,
    #[command(flatten)]
    assess: AssessArgs,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let catalogue = embedded::catalogue(None);
    let profile = catalogue.profile(&args.profile)?;
    let implementation = args.assess.start()?;
    check_captures(&args)?;
    let captures: Vec<Option<PathBuf>> =
        if args.captures.is_empty() { vec![None] } else { args.captures.iter().cloned().map(Some).collect() };
    let qualification = Qualification {
        profile: &profile,
        implementation: &implementation,
        captures: captures.len(),
        claim: args.claim,
        seed: args.assess.input.seed(),
        detail: args.assess.detail,
    };
    qualification.check()?;
    let has_jobs = captures.len() > 1 || !profile.testu01.set.is_empty() || args.shard.is_some();
    let out = args.assess.output.out.as_deref();
    let journal = if has_jobs { args.assess.output.journal("jobs")? } else { None };
    let shard_file = out.zip(args.shard).map(|(out, id)| out.join(id.file_name()));
    // Were this run to stop, `merge` must not take an earlier one's shard for it.
    shard_file.iter().for_each(|file| drop(std::fs::remove_file(file)));

    let documents = catalogue.profile_documents(&args.profile)?;
    let shard = Campaign {
        qualification: &qualification,
        run: Run { documents, ..args.assess.run(&format!("qualify --profile {}", args.profile)) },
        captures: &captures,
        open: &|path: Option<&Path>| {
            args.assess.input.open(path, NarrowBytes::Ask).map_err(|why| why.to_string())
        },
        specs_sha256: if has_jobs { embedded::batteries_sha256() } else { String::new() },
        journal: journal.as_ref(),
        watcher: &Jobs::new(has_jobs, captures.len() > 1),
    }
    .run(args.shard.unwrap_or(ShardId::WHOLE))
    .map_err(|error| match error {
        CampaignError::Procedure(error) => error.into(),
        CampaignError::Storage(cause) => Error::Broken(cause),
    })?;
    match shard_file {
        Some(file) => save(&shard, &file, args.assess.output.json),
        None => {
            let record = campaign::merge(vec![(String::new(), shard)]).map_err(Error::Broken)?;
            assess::finish_campaign(&args.assess.output, &record)
        }
    }
}

fn check_captures(args: &Args) -> Result<(), Error> {
    if args.captures.iter().filter(|path| *path == "-").count() > 1 {
        return Err(Error::BadInput("standard input can be read only once".into()));
    }
    let is_endless = |path: &&PathBuf| is_device(path) && args.assess.input.stream.bytes.is_none();
    if let Some(device) = args.captures.iter().find(is_endless) {
        let why = "a device has no end; give --bytes, such as 1.25e7, or guard it with `monitor`";
        return Err(Error::BadInput(format!("{}: {why}", device.display())));
    }
    let is_stream = |path: &&PathBuf| *path == "-" || path.exists() && !path.is_file() && !path.is_dir();
    match args.captures.iter().find(is_stream).filter(|_| args.shard.is_some()) {
        Some(stream) => {
            Err(Error::BadInput(format!("--shard needs files, and {} is a stream", stream.display())))
        }
        None => Ok(()),
    }
}

/// The generators that Linux and the BSDs name. Another device, such as a serial line, may come to an end.
fn is_device(path: &Path) -> bool {
    ["/dev/hwrng", "/dev/random", "/dev/urandom"].iter().any(|device| path == Path::new(device))
}

fn save(shard: &Shard, file: &Path, prints_json: bool) -> Result<Status, Error> {
    let json = serde_json::to_string(shard).expect("records have string keys") + "\n";
    write_result(file, &json)?;
    let (jobs, file) = (counted(shard.jobs() as u64, "job"), plain(&file.display().to_string()));
    let summary =
        format!("Shard {} has {jobs} in {file}. Only `entrospec merge` gives a verdict.\n", shard.shard);
    exit::print(if prints_json { &json } else { &summary })?;
    Ok(shard.verdict.into())
}
