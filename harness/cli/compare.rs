//! `entrospec compare`

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use entrospec_core::record::comparison::{Candidate, Comparison, SCHEMA, Side};
use entrospec_core::record::conformance::Identity;
use entrospec_core::record::{DEFAULT_FALSE_ALARM_RATE, Verdict};
use entrospec_core::words::counted;
use entrospec_procedures::compare;
use entrospec_report::table::plain;
use entrospec_runner::records::{self, AnyRecord};

use crate::assess::AssessArgs;
use crate::exit::{Error, Status};
use crate::invocation;

#[derive(clap::Args)]
#[command(
    mut_args(|flag| if ["source", "set"].contains(&flag.get_id().as_str()) { flag.hide(true) } else { flag }),
    after_help = "Examples:
  entrospec compare board-a.bin board-b.bin
  entrospec compare last-release/ this-commit/ --out changes
  entrospec compare old-noise.txt new-noise.txt --mechanism discrete-laplace --scale 10

Exit status 1 means that one of the others is worse than the baseline."
)]
pub struct Args {
    /// The baseline, then the others: captures, records, or folders that --out wrote
    #[arg(required = true, num_args = 2.., value_name = "CAPTURE|RECORD")]
    captures: Vec<PathBuf>,
    /// The profile with which captures are qualified [default: full-entropy]
    #[arg(long, value_name = "NAME|FILE")]
    profile: Option<String>,
    /// Bits of min-entropy per sample that they are said to give
    #[arg(long, value_name = "H")]
    claim: Option<String>,
    /// Take the files as differential-privacy noise of this law, and audit them
    #[arg(long, value_name = "NAME", requires = "scale", conflicts_with_all = ["profile", "claim"])]
    mechanism: Option<String>,
    /// The noise's scale, or sigma
    #[arg(long, value_name = "S", requires = "mechanism")]
    scale: Option<String>,
    #[command(flatten)]
    assess: AssessArgs,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    args.assess.start()?;
    // A slip in the last name should not cost the work on the others.
    if let Some(missing) = args.captures.iter().find(|path| *path != "-" && !path.exists()) {
        return Err(about(missing, "there is no such file or folder"));
    }
    let records: Vec<AnyRecord> =
        args.captures.iter().map(|path| record(args, path)).collect::<Result<_, _>>()?;
    let rate = DEFAULT_FALSE_ALARM_RATE / (records.len() - 1) as f64;
    let candidate = |(path, record): (&PathBuf, &AnyRecord)| {
        let figures = match (&records[0], record) {
            (AnyRecord::Evidence(a), AnyRecord::Evidence(b)) => compare::evidence(a, b, rate),
            (AnyRecord::Conformance(a), AnyRecord::Conformance(b)) => compare::conformance(a, b),
            (AnyRecord::Bench(a), AnyRecord::Bench(b)) => compare::benchmarks(a, b),
            _ => {
                let kinds =
                    [side(path, record)?, side(&args.captures[0], &records[0])?].map(|side| side.about);
                return Err(about(path, format!("it holds {}, and the baseline {}", kinds[0], kinds[1])));
            }
        };
        Ok(Candidate::new(side(path, record)?, figures))
    };
    let candidates: Vec<Candidate> =
        args.captures.iter().zip(&records).skip(1).map(candidate).collect::<Result<_, _>>()?;
    let comparison = Comparison {
        schema: SCHEMA.into(),
        verdict: Verdict::combine(candidates.iter().map(|candidate| candidate.verdict)),
        tool_version: env!("CARGO_PKG_VERSION").into(),
        false_alarm_rate: DEFAULT_FALSE_ALARM_RATE,
        baseline: side(&args.captures[0], &records[0])?,
        candidates,
    };
    let page = entrospec_report::comparison::page(&comparison);
    args.assess.output.emit(&comparison, &page, comparison.verdict, Vec::new())?;
    Ok(comparison.verdict.into())
}

fn about(path: &Path, why: impl std::fmt::Display) -> Error {
    Error::BadInput(plain(&format!("{}: {why}", path.display())))
}

fn is_record(path: &Path) -> bool {
    let mut head = Vec::new();
    let _ = path.is_file().then(|| File::open(path)?.take(64).read_to_end(&mut head));
    path.is_dir()
        || path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"))
        || String::from_utf8_lossy(&head).contains("\"schema\"")
}

fn record(args: &Args, path: &Path) -> Result<AnyRecord, Error> {
    if is_record(path) {
        refuse_to_replace(args, path)?;
        return records::read(path).map_err(|cause| Error::BadInput(plain(&cause)));
    }
    let mut arguments: Vec<OsString> = invocation::arguments().into_iter().map(OsString::from).collect();
    let mut captures = vec![OsString::from(path)];
    arguments[0] = if args.mechanism.is_some() { "audit" } else { "qualify" }.into();
    if args.mechanism.is_some() {
        arguments.push(OsString::from_iter([OsString::from("--samples="), captures.remove(0)]));
    }
    match invocation::record_of(arguments, &args.assess.implementation, &captures) {
        Ok(record) => Ok(AnyRecord::Evidence(Box::new(record))),
        Err(Error::BadInput(why)) => Err(about(path, why)),
        Err(broken) => Err(broken),
    }
}

fn refuse_to_replace(args: &Args, path: &Path) -> Result<(), Error> {
    match args.assess.output.would_replace(&records::file_of(path)) {
        true => Err(about(path, "--out would replace this record; name another folder")),
        false => Ok(()),
    }
}

fn side(path: &Path, record: &AnyRecord) -> Result<Side, Error> {
    let names = |all: &[Identity]| all.iter().map(|one| &*one.name).collect::<Vec<_>>().join(", ");
    let (about, verdict) = match record {
        AnyRecord::Evidence(record) => {
            let captures = record.captures.iter().map(|assessment| &assessment.capture);
            let size = match captures.fold(0, |sum, capture| capture.bits.saturating_add(sum)) {
                0 => "numbers".into(),
                bits => counted(bits, "bit"),
            };
            let origin = match &record.captures[..] {
                [only] if Path::new(&only.capture.name) == path => String::new(),
                [only] => format!(" from {}", only.capture.name),
                all => format!(" from {}", counted(all.len() as u64, "capture")),
            };
            (format!("{size}{origin}, judged by {}", record.run.command), record.verdict)
        }
        AnyRecord::Conformance(run) => {
            (format!("a conformance run of {}", names(&run.implementations)), run.verdict)
        }
        AnyRecord::Bench(run) => (format!("a benchmark of {}", names(&run.implementations)), run.verdict),
        AnyRecord::Other(_) => {
            return Err(about(
                path,
                "only records of captures, audits, `conform` and `bench` can be compared",
            ));
        }
    };
    Ok(Side { name: path.display().to_string(), about, verdict })
}
