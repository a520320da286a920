//! `entrospec verify`

use std::fs;
use std::path::{Path, PathBuf};

use entrospec_core::record::verification::{Difference, SCHEMA, Verification};
use entrospec_core::record::{Check, CheckOutcome, Record, Verdict};
use entrospec_core::words::{counted, grouped};
use entrospec_procedures::compare::differences;
use entrospec_report::table::plain;
use entrospec_report::{evidence, verification};
use entrospec_runner::records::{self, AnyRecord};
use serde_json::Value;

use crate::exit::{Error, Status};
use crate::output::OutputArgs;
use crate::{assess, implementations};

pub mod locate;
mod replay;

use locate::Input;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Another machine's mathematical library may round the last digit otherwise.
const TOLERANCE: f64 = 1e-13;
/// Another implementation takes its sums in another order.
const TOLERANCE_ACROSS_IMPLEMENTATIONS: f64 = 1e-9;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  entrospec verify evidence
  entrospec verify evidence --captures /mnt/captures

Exit status 0 means that the evidence is true to its captures, even if it says that the source fails.")]
pub struct Args {
    /// A folder that --out wrote, or a record
    #[arg(value_name = "DIR")]
    evidence: PathBuf,
    /// The captures, or their folders, if they have moved [default: as the record names them, or in or beside DIR]
    #[arg(long, value_name = "PATH", num_args = 1..)]
    captures: Vec<PathBuf>,
    /// The implementation that recomputes [default: the record's]
    #[arg(long = "impl", value_name = "NAME")]
    implementation: Option<String>,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let file = records::file_of(&args.evidence);
    let refuse = |why: &str| Error::BadInput(plain(&format!("{}: {why}", file.display())));
    let json = records::read_json(&file).map_err(|cause| Error::BadInput(plain(&cause)))?;
    let record = match records::parse(&json).map_err(|cause| refuse(&cause))? {
        AnyRecord::Evidence(record) if replay::is_of_input(&record) => record,
        _ => {
            return Err(refuse(
                "only a record of qualify, battery, entropy, audit or monitor can be verified",
            ));
        }
    };
    if args.output.would_replace(&file) {
        return Err(refuse("--out would replace this record; name another folder"));
    }
    if let Some(missing) = args.captures.iter().find(|path| !path.exists()) {
        return Err(Error::BadInput(plain(&format!("--captures: there is no {}", missing.display()))));
    }
    args.implementation.as_deref().map(implementations::named).transpose()?;
    args.output.prepare()?;

    let folder = file.parent().unwrap_or(Path::new(""));
    let inputs = locate::inputs(&record, folder, &args.captures);
    let mut checks: Vec<Check> = inputs.iter().map(hash_check).collect();
    let obstacle = replay::obstacle(&record, &inputs).or_else(|| {
        checks
            .iter()
            .any(|check| check.outcome != CheckOutcome::Pass)
            .then(|| "not every capture is at hand".into())
    });
    let implementation = args.implementation.as_ref().unwrap_or(&record.run.implementation);
    let recomputed = obstacle.map_or_else(|| replay::recompute(&record, &inputs, implementation), Err);
    let (check, differences) = value_check(&record, &json, recomputed, implementation);
    checks.push(check);
    if args.evidence.is_dir() {
        checks.extend(report_checks(&record, folder));
    }
    let verdict = Verdict::combine(checks.iter().map(|check| match check.outcome {
        CheckOutcome::Pass => Verdict::Pass,
        CheckOutcome::Fail => Verdict::Fail,
        CheckOutcome::InsufficientData => Verdict::Inconclusive,
        CheckOutcome::Measured | CheckOutcome::NotApplicable => Verdict::Measured,
    }));
    let found = Verification {
        schema: SCHEMA.into(),
        verdict,
        tool_version: VERSION.into(),
        record: file.display().to_string(),
        recorded_verdict: record.verdict,
        checks,
        differences,
    };
    args.output.emit(&found, &verification::page(&found), verdict, Vec::new())?;
    Ok(verdict.into())
}

fn check(name: impl Into<String>, outcome: CheckOutcome, finding: String) -> Check {
    Check { name: name.into(), outcome, finding, p_value: None, needs_bits: None }
}

fn hash_check(input: &Input) -> Check {
    let (outcome, finding) = match (&input.found, &input.sha256) {
        (_, None) if input.flag.is_none() => {
            (CheckOutcome::NotApplicable, "the record holds no hash of it".into())
        }
        (None, _) => (CheckOutcome::InsufficientData, "it was not found; give it with --captures".into()),
        (Some((path, now)), Some(recorded)) if now != recorded => (
            CheckOutcome::Fail,
            format!("{} has the SHA-256 {now}, and the record says {recorded}", path.display()),
        ),
        (Some((path, _)), Some(_)) => {
            (CheckOutcome::Pass, format!("{} has the recorded SHA-256", path.display()))
        }
        (Some((path, _)), None) => (CheckOutcome::Pass, format!("{} is at hand", path.display())),
    };
    check(&input.name, outcome, finding)
}

/// Where nothing could be recomputed, the record's verdict and figures must still follow from its sections.
fn value_check(
    record: &Record,
    stored: &Value,
    recomputed: Result<Value, String>,
    implementation: &str,
) -> (Check, Vec<Difference>) {
    let obstacle = recomputed.as_ref().err().cloned();
    let mut ours = recomputed.unwrap_or_else(|_| {
        let Record { run, captures, set, unread, .. } = record.clone();
        serde_json::to_value(Record::of_campaign(run, captures, set, unread))
            .expect("records have string keys")
    });
    let is_same_code = implementation == record.run.implementation;
    let other_version =
        (record.run.version != VERSION).then(|| format!(" (by {VERSION}, not {})", record.run.version));
    if !is_same_code || other_version.is_some() {
        for field in
            ["version", "implementation", "conformance"].into_iter().filter(|field| !stored[field].is_null())
        {
            ours[field] = stored[field].clone();
        }
    }
    let found =
        differences(stored, &ours, if is_same_code { TOLERANCE } else { TOLERANCE_ACROSS_IMPLEMENTATIONS });
    let (all, by) = (counted(found.compared, "value"), other_version.unwrap_or_default());
    let (outcome, finding) = match (found.first.first(), obstacle) {
        // A build of the same version with more cases cannot tell its predecessor's counts from edited ones.
        (Some(_), _) if found.first.iter().all(|one| one.path.starts_with("conformance")) => (
            CheckOutcome::InsufficientData,
            "only its conformance counts differ: another build made it, or they were edited".into(),
        ),
        (Some(first), _) => (
            CheckOutcome::Fail,
            format!(
                "{} of {all} came out otherwise{by}, first {}: {} in the record, and {} recomputed",
                grouped(found.differing),
                first.path,
                first.recorded,
                first.recomputed
            ),
        ),
        (None, Some(why)) => (CheckOutcome::InsufficientData, format!("nothing was recomputed: {why}")),
        (None, None) => (CheckOutcome::Pass, format!("all {all} came out again with {implementation}{by}")),
    };
    (check(records::RECORD_FILE, outcome, finding), found.first)
}

/// The pages that a reader sees must be those of the record. Another version lays them out otherwise.
fn report_checks(record: &Record, folder: &Path) -> Vec<Check> {
    let page = evidence::page(record);
    let pages = [("report.html".into(), page.html(record.verdict)), ("report.md".into(), page.markdown())];
    let is_comparable = record.run.version == VERSION && !record.run.arguments.is_empty();
    let compared = |(name, text): (String, String)| {
        let stored = fs::read_to_string(folder.join(&name)).ok()?;
        // A checkout on Windows changes the line ends.
        let (theirs, ours): (Vec<&str>, Vec<&str>) = (stored.lines().collect(), text.lines().collect());
        Some(match (0..theirs.len().max(ours.len())).find(|&line| theirs.get(line) != ours.get(line)) {
            _ if !is_comparable => {
                check(name, CheckOutcome::NotApplicable, "another version laid it out".into())
            }
            Some(line) => {
                check(name, CheckOutcome::Fail, format!("line {} is not what the record gives", line + 1))
            }
            None => check(name, CheckOutcome::Pass, "it is what the record gives".into()),
        })
    };
    let mut checks: Vec<Check> =
        pages.into_iter().chain(assess::nist_reports(record)).filter_map(compared).collect();
    let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let mut strays: Vec<String> = names.map(|name| name.to_string_lossy().into()).collect();
    strays.retain(|name| {
        name.starts_with(assess::NIST_REPORT) && checks.iter().all(|check| check.name != *name)
    });
    strays.sort();
    let stray = |name| {
        check(name, CheckOutcome::Fail, "it is not of this record; an earlier run may have left it".into())
    };
    checks.extend(strays.into_iter().map(stray));
    checks
}
