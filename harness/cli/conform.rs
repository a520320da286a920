//! `entrospec conform`

use entrospec_core::record::conformance::Outcome;
use entrospec_report::conformance;
use entrospec_report::table::plain;
use entrospec_runner::conform::Run;
use entrospec_runner::external::Adapter;
use entrospec_runner::spec::{self, Tier};
use entrospec_runner::subject::Subject;

use crate::embedded;
use crate::exit::{self, Error, Status};
use crate::progress;
use crate::suite::{self, SuiteArgs};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  entrospec conform
  entrospec conform sp800-22 --impl fast --out results
  entrospec conform --spec my-specs/
  entrospec conform sp800-22 --exec 'python3 my_adapter.py'")]
pub struct Args {
    /// One built-in implementation [default: all]
    #[arg(long = "impl", value_name = "NAME")]
    implementation: Option<String>,
    /// Someone else's implementation: a shell command that starts its adapter
    #[arg(long, value_name = "CMD", conflicts_with = "implementation")]
    exec: Option<String>,
    /// `full` adds the cases at the documents' own sizes
    #[arg(long, value_name = "gate|full", default_value = "gate")]
    tier: Tier,
    /// Leave out the cases that this filter matches; may be repeated
    #[arg(long, value_name = "FILTER")]
    skip: Vec<String>,
    #[command(flatten)]
    suite: SuiteArgs,
    /// Print the JSON Schema of a spec file, and run nothing
    #[arg(long, exclusive = true)]
    schema: bool,
}

fn subjects(args: &Args) -> Result<Vec<Box<dyn Subject>>, Error> {
    Ok(match (&args.exec, &args.implementation) {
        (Some(command), _) => {
            let adapter = Adapter::start(command, args.suite.prepare_for_adapters()?);
            vec![Box::new(adapter.map_err(suite::adapter_broke)?)]
        }
        (_, Some(name)) => vec![Box::new(embedded::subject(name)?)],
        _ => embedded::subjects().into_iter().map(|subject| Box::new(subject) as _).collect(),
    })
}

pub fn run(args: Args) -> Result<Status, Error> {
    let catalogue = args.suite.catalogue()?;
    if args.schema {
        return exit::print(&format!("{:#}\n", catalogue.schema())).map(|()| Status::Pass);
    }
    let root = args.suite.spec.as_deref();
    let skipped = args.skip.iter().map(|skip| format!("not {skip}"));
    let filter =
        args.suite.filter.clone().into_iter().chain(skipped).reduce(|all, next| format!("{all}, {next}"));
    let (filter, mut cases) = (filter.as_deref(), catalogue.cases(root)?);
    let mut ledger = catalogue.ledger(root, &cases)?;
    // The ledger speaks of the whole suite on our own implementations.
    ledger.retain(|_| filter.is_none() && args.exec.is_none());
    for skip in &args.skip {
        let matches = spec::matcher(skip, &cases).map_err(|cause| Error::BadInput(plain(&cause)))?;
        cases.retain(|case| !matches(case));
    }
    let cases = args.suite.prepare(cases, args.tier)?;
    let record = {
        let (subjects, bar) =
            (subjects(&args)?, progress::bar("Checking", "cases", Some(cases.len() as u64)));
        Run { cases: &cases, subjects: &subjects, tier: args.tier, filter, ledger }.conform(|| bar.inc(1))
    };
    let junit = ("junit.xml".into(), conformance::junit(&record));
    args.suite.report(&record, &conformance::page(&record), record.verdict, vec![junit])?;
    Ok(if record.count(Outcome::Error) > 0 { Status::Broken } else { record.verdict.into() })
}
