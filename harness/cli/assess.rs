//! What the commands that judge captures share: their flags, and the way from sections to a printed record.

use entrospec_core::record::{Assessment, Record, Results, Run};
use entrospec_procedures::Implementation;
use entrospec_report::{evidence, sp800_22};

use crate::exit::{Error, Status};
use crate::input::InputArgs;
use crate::output::OutputArgs;
use crate::{embedded, implementations, invocation};

/// How the names of the files in NIST's layout start.
pub const NIST_REPORT: &str = "finalAnalysisReport";

#[derive(clap::Args)]
pub struct AssessArgs {
    /// The implementation whose kernels run
    #[arg(long = "impl", value_name = "NAME", default_value = "fast")]
    pub implementation: String,
    /// Add the figures behind each result, such as every sequence's p-values
    #[arg(long)]
    pub detail: bool,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub input: InputArgs,
}

impl AssessArgs {
    /// Checks what can be checked before any capture is read.
    pub fn start(&self) -> Result<Implementation, Error> {
        let implementation = implementations::named(&self.implementation)?;
        self.output.prepare()?;
        Ok(implementation)
    }

    pub fn record(&self, command: &str, captures: Vec<Assessment>) -> Record {
        Record::new(self.run(command), captures)
    }

    pub fn run(&self, command: &str) -> Run {
        run(command, &self.implementation, self.input.seed())
    }

    /// Prints and writes the record. `terminal` replaces the report on standard output.
    pub fn finish(&self, record: &Record, terminal: Option<String>) -> Result<Status, Error> {
        emit(&self.output, record, terminal)
    }
}

/// What a record says of this run of the program.
pub fn run(command: &str, implementation: &str, seed: u64) -> Run {
    Run { arguments: invocation::arguments(), ..library_run(command, implementation, seed) }
}

/// The same within someone else's program, whose arguments are not ours.
pub fn library_run(command: &str, implementation: &str, seed: u64) -> Run {
    Run {
        command: command.into(),
        version: env!("CARGO_PKG_VERSION").into(),
        implementation: implementation.into(),
        seed,
        conformance: embedded::conformance_tally(implementation).unwrap_or_default(),
        ..Run::default()
    }
}

fn emit(output: &OutputArgs, record: &Record, terminal: Option<String>) -> Result<Status, Error> {
    let page = evidence::page(record);
    let terminal = || terminal.unwrap_or_else(|| page.terminal());
    output.emit_as(terminal, record, &page, record.verdict, nist_reports(record))?;
    Ok(record.verdict.into())
}

/// Where not one capture could be read, there is nothing to report but why.
pub fn finish_campaign(output: &OutputArgs, record: &Record) -> Result<Status, Error> {
    match &record.unread[..] {
        [only] if record.captures.is_empty() => Err(Error::BadInput(only.error.clone())),
        [_, ..] if record.captures.is_empty() => Err(Error::BadInput("no capture could be read".into())),
        _ => emit(output, record, None),
    }
}

/// A file name and text for each capture that SP 800-22 ran on.
pub fn nist_reports(record: &Record) -> Vec<(String, String)> {
    let mut reports = Vec::new();
    for (assessment, number) in record.captures.iter().zip(1..) {
        let suffix = if record.captures.len() > 1 { format!("-{number}") } else { String::new() };
        reports.extend(assessment.sections.iter().filter_map(|section| {
            let Results::Sp800_22(results) = &section.results else { return None };
            let text = sp800_22::final_analysis_report(results, &assessment.capture.name);
            Some((format!("{NIST_REPORT}{suffix}.txt"), text))
        }));
    }
    reports
}
