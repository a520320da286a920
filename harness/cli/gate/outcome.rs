//! A check's verdict, as a test needs it.

use std::fmt;
use std::path::Path;

use entrospec_core::record::{CheckOutcome, Record, Verdict};
use entrospec_report::evidence;

use crate::assess::nist_reports;
use crate::exit::Error;
use crate::output::OutputArgs;

const MOST_CHECKS_SHOWN: usize = 10;

/// What a check found. It displays as the verdict, its reasons, and the checks that failed or lacked data.
#[derive(Clone, Debug)]
#[must_use = "a failure goes unnoticed unless the verdict is read; call `assert_pass`"]
pub struct Outcome(pub(super) Record);

impl Outcome {
    /// Only [`Verdict::Pass`] is a pass.
    pub fn verdict(&self) -> Verdict {
        self.0.verdict
    }

    /// Every figure, as `--json` prints them.
    pub fn record(&self) -> &Record {
        &self.0
    }

    /// The whole report, as the command prints it.
    pub fn report(&self) -> String {
        evidence::page(&self.0).terminal()
    }

    /// Writes `record.json`, `report.html` and `report.md` to a folder, as `--out` does.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<(), Error> {
        let (record, output) = (&self.0, OutputArgs { json: false, out: Some(folder.as_ref().into()) });
        output.prepare()?;
        output.save(record, &evidence::page(record), record.verdict, nist_reports(record))
    }

    /// Panics with the reasons unless the verdict is a pass.
    #[track_caller]
    pub fn assert_pass(&self) {
        assert!(self.verdict() == Verdict::Pass, "{self}");
    }

    #[track_caller]
    pub(super) fn assert_ran_and_passed(result: Result<Self, Error>) {
        match result {
            Ok(outcome) => outcome.assert_pass(),
            Err(error) => panic!("entrospec could not run: {error}"),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self(record) = self;
        let (verdict, deciding) = match record.verdict {
            Verdict::Pass => ("PASS", None),
            Verdict::Fail => ("FAIL", Some(CheckOutcome::Fail)),
            Verdict::Inconclusive => ("INCONCLUSIVE, which is no pass", Some(CheckOutcome::InsufficientData)),
            Verdict::Measured => ("MEASURED, which is no pass: nothing was claimed", None),
        };
        writeln!(formatter, "entrospec: {verdict}")?;
        record.reasons.iter().try_for_each(|reason| writeln!(formatter, "- {reason}"))?;
        let sections = record.captures.iter().chain(&record.set).flat_map(|assessment| &assessment.sections);
        let checks: Vec<_> = (sections.filter(|section| section.verdict == record.verdict))
            .flat_map(|section| section.checks.iter().map(move |check| (section, check)))
            .filter(|(_, check)| Some(check.outcome) == deciding)
            .collect();
        for (section, check) in checks.iter().take(MOST_CHECKS_SHOWN) {
            writeln!(formatter, "  {}, {}: {}", section.title, check.name, check.finding)?;
        }
        if checks.len() > MOST_CHECKS_SHOWN {
            writeln!(formatter, "  and {} more in `Outcome::report`", checks.len() - MOST_CHECKS_SHOWN)?;
        }
        match record.false_alarm_rate.filter(|_| record.verdict == Verdict::Fail) {
            Some(rate) => writeln!(formatter, "An ideal source fails with a chance of at most {rate:e}."),
            None => Ok(()),
        }
    }
}
