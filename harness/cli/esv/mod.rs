//! `entrospec esv`: the files for NIST's Entropy Source Validation, written only if the data supports the claim.

mod component;
mod data;

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::ArgAction::Set;
use clap::builder::BoolishValueParser;
use entrospec_core::capture::NarrowBytes;
use entrospec_core::record::{Assessment, Check, CheckOutcome, Record, Section, Verdict};
use entrospec_procedures::Implementation;
use entrospec_procedures::sp800_90b::restart::{self, SIDE};
use entrospec_procedures::sp800_90b::{REQUIRED_SAMPLES, iid, non_iid};
use entrospec_report::esv::{Export, ExportedFile};
use serde_json::{Value, json};

use self::component::ComponentArgs;
use self::data::{DATA_FILES, Data};
use crate::assess::AssessArgs;
use crate::entropy::{LayoutArgs, parse_claim, read_matrix};
use crate::exit::{Error, Status};
use crate::output::write_atomically;

const REGISTRATION_FILE: &str = "registration.json";
const LONGEST_DESCRIPTION: usize = 64;

#[derive(clap::Args)]
#[command(
    mut_arg("out", |flag| flag.required(true).help("The folder for the data files, registration.json and the report")),
    mut_arg("source", |flag| flag.hide(true)),
    mut_arg("set", |flag| flag.hide(true)),
    mut_arg("manipulate", |flag| flag.hide(true)),
    mut_arg("detail", |flag| flag.hide(true)),
    after_help = "Example: entrospec esv raw.bin --restart restarts.bin --format symbols --bits 4 --claim 2.5 \\\n    \
        --description 'ring oscillators' --physical yes --additional-sources no --itar no --out esv/"
)]
pub struct Args {
    /// Consecutive raw samples of the noise source, of which the first 1,000,000 are exported
    #[arg(conflicts_with_all = ["source", "set", "manipulate"])]
    raw: PathBuf,
    /// 1,000 samples from each of 1,000 restarts: the matrix, or a file for each restart, or their folder
    #[arg(long, value_name = "FILE|DIR", num_args = 1.., required = true)]
    restart: Vec<PathBuf>,
    #[command(flatten)]
    layout: LayoutArgs,
    /// The bits of min-entropy per sample to claim
    #[arg(long, value_name = "H", value_parser = parse_claim, allow_negative_numbers = true)]
    claim: f64,
    /// Claim that the samples are IID; they must then pass those tests
    #[arg(long)]
    iid: bool,
    /// The noise source, in at most 64 characters
    #[arg(long, value_name = "TEXT", value_parser = parse_description)]
    description: String,
    /// Whether the noise source is physical
    #[arg(long, value_name = "yes|no", action = Set, required = true, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    physical: bool,
    /// Whether the entropy source has additional noise sources
    #[arg(long, value_name = "yes|no", action = Set, required = true, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    additional_sources: bool,
    /// Whether the US International Traffic in Arms Regulations apply to the submission
    #[arg(long, value_name = "yes|no", action = Set, required = true, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    itar: bool,
    #[command(flatten)]
    assess: AssessArgs,
    #[command(flatten)]
    component: ComponentArgs,
}

fn parse_description(text: &str) -> Result<String, String> {
    match text.trim().chars().count() {
        1..=LONGEST_DESCRIPTION => Ok(text.trim().into()),
        length => Err(format!("NIST takes 1 to {LONGEST_DESCRIPTION} characters, and this has {length}")),
    }
}

pub fn run(args: Args) -> Result<Status, Error> {
    let folder = args.assess.output.out.as_deref().expect("--out is required");
    args.check_paths(folder)?;
    let (raw, restarts) = args.read()?;
    let width = raw.samples.width();
    args.component.check(args.claim, width)?;
    let conditioned = args.component.read(width)?;
    let data: Vec<&Data> = [&raw, &restarts].into_iter().chain(&conditioned).collect();
    data::check_distinct(&data)?;

    let implementation = args.assess.start()?;
    let mut sections = args.judge(&raw, &restarts, &implementation)?.to_vec();
    let min_entropy = sections.iter().filter_map(|section| section.min_entropy).reduce(f64::min);
    let component = args.component.assess(conditioned.as_ref(), &implementation)?;
    let (component, section) = component.unzip();
    sections.extend(section.flatten());
    let captures =
        data.iter().zip(sections).map(|(data, section)| Assessment::new(data.info.clone(), vec![section]));
    let record = Record { min_entropy, ..args.assess.record("esv", captures.collect()) };

    let mut export = Export { record, files: Vec::new(), registration: None };
    if export.record.verdict == Verdict::Pass {
        export.registration = Some(args.registration(&raw, &restarts, component));
        let file = |(data, name): (&&Data, &str)| ExportedFile { name: name.into(), sha256: data.sha256() };
        export.files = data.iter().zip(DATA_FILES).map(file).collect();
    } else {
        export.record.reasons.push("Nothing was exported.".into());
    }
    write(folder, &export, &data).map_err(|error| {
        Error::Broken(format!("cannot write to the folder {}: {error}", folder.display()))
    })?;
    let verdict = export.record.verdict;
    args.assess.output.emit(&export, &entrospec_report::esv::page(&export), verdict, Vec::new())?;
    Ok(verdict.into())
}

impl Args {
    fn check_paths(&self, folder: &Path) -> Result<(), Error> {
        let inputs = || [&self.raw].into_iter().chain(&self.restart).chain(&self.component.conditioned);
        if inputs().filter(|path| *path == "-").count() > 1 {
            return Err(Error::BadInput("standard input can be read only once".into()));
        }
        let outputs: Vec<PathBuf> =
            DATA_FILES.iter().flat_map(|name| folder.join(name).canonicalize()).collect();
        match inputs().find(|path| path.canonicalize().is_ok_and(|path| outputs.contains(&path))) {
            Some(path) => Err(Error::BadInput(format!(
                "the export would replace {}; choose another --out",
                path.display()
            ))),
            None => Ok(()),
        }
    }

    fn read(&self) -> Result<(Data, Data), Error> {
        let input = &self.assess.input;
        if input.bits.is_none() && input.mask.is_none() {
            return Err(Error::BadInput(
                "the registration states the width of a sample: give --bits or --mask".into(),
            ));
        }
        let mut capture = input.open(Some(&self.raw), NarrowBytes::Symbols)?;
        let width = capture.sample_bits();
        if width > 8 {
            return Err(Error::BadInput(format!(
                "NIST takes samples of at most 8 bits, and these have {width}: choose bits with --mask"
            )));
        }
        let values = capture.read_symbols(REQUIRED_SAMPLES)?;
        let raw = Data::new(values, width, capture.finish()?, "consecutive raw samples")?;
        let (matrix, info) = read_matrix(self.restart.clone(), &self.layout, input)?;
        Ok((raw, Data::new(matrix, width, info, "restart samples, 1,000 from each of 1,000 restarts")?))
    }

    fn judge(
        &self,
        raw: &Data,
        restarts: &Data,
        implementation: &Implementation,
    ) -> Result<[Section; 2], Error> {
        let (claim, options) = (Some(self.claim), iid::Options::seeded(self.assess.input.seed()));
        let tests = restart::Tests { claim, iid: self.iid.then_some(options) };
        let restarts = held_to(self.claim, tests.section(&restarts.samples, implementation)?);
        let raw = if self.iid {
            let track = iid::Track { options, claim, first_sample: 0, with_frequencies: false };
            track.judge(&raw.samples, &iid::Tests::of(implementation)?)?
        } else {
            let track = non_iid::Track { claim, ..Default::default() };
            track.judge(&raw.samples, &non_iid::Estimators::of(implementation)?, Vec::new())
        };
        Ok([raw, restarts])
    }

    /// NIST's schema requires `alphabetSize` and `itar`, though its protocol no longer lists them.
    fn registration(&self, raw: &Data, restarts: &Data, component: Option<Value>) -> Value {
        json!([
            {"esvVersion": "1.0"},
            {
                "primaryNoiseSource": self.description,
                "iidClaim": self.iid,
                "bitsPerSample": raw.samples.width(),
                "alphabetSize": raw.samples.literal().alphabet(),
                "hminEstimate": self.claim,
                "physical": self.physical,
                "itar": self.itar,
                "numberOfRestarts": SIDE,
                "samplesPerRestart": SIDE,
                "additionalNoiseSources": self.additional_sources,
                "numberOfOEs": 1,
                "rawNoiseSHA256": raw.sha256(),
                "restartBitsSHA256": restarts.sha256(),
                "conditioningComponent": component.as_slice(),
            },
        ])
    }
}

/// The restart tests pass on half the claim, and then credit the lower figure. That is not the claim.
fn held_to(claim: f64, mut section: Section) -> Section {
    if let Some(credited) = section.min_entropy.filter(|&credited| credited < claim) {
        section.verdict = Verdict::Fail;
        section.checks.push(Check {
            name: "entropy claim".into(),
            outcome: CheckOutcome::Fail,
            finding: format!("{claim} claimed, {credited:.6} validated; an export needs the whole claim"),
            p_value: None,
            needs_bits: None,
        });
    }
    section
}

/// An earlier export goes first and the registration comes last, so one never stands beside other data or a failure.
fn write(folder: &Path, export: &Export, data: &[&Data]) -> io::Result<()> {
    for name in [REGISTRATION_FILE].into_iter().chain(DATA_FILES) {
        match fs::remove_file(folder.join(name)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    let Some(registration) = &export.registration else { return Ok(()) };
    for (data, name) in data.iter().zip(DATA_FILES) {
        write_atomically(&folder.join(name), data.samples.values())?;
    }
    write_atomically(&folder.join(REGISTRATION_FILE), &format!("{registration:#}\n"))
}
