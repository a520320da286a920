//! `entrospec entropy restart`

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use entrospec_core::capture::NarrowBytes;
use entrospec_core::count::parse_count;
use entrospec_core::record::{Assessment, CaptureInfo};
use entrospec_core::words::counted;
use entrospec_procedures::sp800_90b::Samples;
use entrospec_procedures::sp800_90b::restart::{Layout, SIDE, Tests};

use super::iid::ShuffleArgs;
use super::parse_claim;
use crate::assess::AssessArgs;
use crate::exit::{Error, Status};
use crate::input::InputArgs;

#[derive(clap::Args)]
#[command(mut_arg("all_shuffles", |flag| flag.requires("iid")))]
pub struct Args {
    /// The matrix, restart after restart (- for standard input); or a file for each restart, or their folder
    #[arg(value_name = "CAPTURE")]
    captures: Vec<PathBuf>,
    /// The initial entropy estimate H_I, in bits per sample; it turns the figures into a verdict
    #[arg(long, value_name = "H", value_parser = parse_claim, allow_negative_numbers = true)]
    claim: Option<f64>,
    /// Use the IID track, whose tests the rows and the columns must then pass
    #[arg(long)]
    iid: bool,
    #[command(flatten)]
    layout: LayoutArgs,
    #[command(flatten)]
    shuffles: ShuffleArgs,
    #[command(flatten)]
    assess: AssessArgs,
}

#[derive(clap::Args)]
pub struct LayoutArgs {
    /// The samples that a matrix file holds for each restart, of which the first 1,000 count
    #[arg(long, value_name = "N", value_parser = parse_count)]
    restart_samples: Option<u64>,
    /// The matrix file holds column after column
    #[arg(long, conflicts_with = "restart_samples")]
    transposed: bool,
}

pub fn run(Args { captures, claim, iid, layout, shuffles, assess }: Args) -> Result<Status, Error> {
    let implementation = assess.start()?;
    let (matrix, info) = read_matrix(captures, &layout, &assess.input)?;
    let rows = Samples::new(matrix, info.sample_bits)?;
    let section = shuffles.with_options(&assess, |options| {
        Tests { claim, iid: iid.then_some(options) }.section(&rows, &implementation)
    })?;
    assess.finish(&assess.record("entropy restart", vec![Assessment::new(info, vec![section])]), None)
}

/// Row after row, from one file, a file for each restart, or their folder.
pub fn read_matrix(
    captures: Vec<PathBuf>,
    &LayoutArgs { restart_samples, transposed }: &LayoutArgs,
    input: &InputArgs,
) -> Result<(Vec<u8>, CaptureInfo), Error> {
    let files = match captures.as_slice() {
        [folder] if folder.is_dir() => {
            files_in(folder).map_err(|error| Error::BadInput(format!("{}: {error}", folder.display())))?
        }
        _ => captures,
    };
    if files.len() <= 1 {
        let mut capture = input.open(files.first().map(PathBuf::as_path), NarrowBytes::Symbols)?;
        Ok((Layout { restart_samples, transposed }.read(&mut capture)?, capture.finish()?))
    } else if restart_samples.is_some() || transposed {
        Err(Error::BadInput("--restart-samples and --transposed are for a matrix in one file".into()))
    } else {
        read_restarts(&files, input)
    }
}

/// Without hidden files. Shorter names come first, so that numbers need no leading zeros.
fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b".") && folder.join(name).is_file());
    names.sort_by_key(|name| (name.len(), name.clone()));
    if names.is_empty() {
        return Err(io::Error::other("the folder holds no files"));
    }
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

/// The first samples of the first files, and one description of them all.
fn read_restarts(files: &[PathBuf], input: &InputArgs) -> Result<(Vec<u8>, CaptureInfo), Error> {
    let (mut matrix, mut parts, mut seen) = (Vec::new(), Vec::<CaptureInfo>::new(), HashSet::new());
    // The form's name comes before the remarks, which may differ from file to file.
    let reading = |info: &CaptureInfo| (info.sample_bits, info.read_as.split(';').next().map(str::to_owned));
    for path in files.iter().take(SIDE) {
        let mut capture = input.open(Some(path), NarrowBytes::Symbols)?;
        let (row, info) = (capture.read_symbols(SIDE)?, capture.finish()?);
        let fault = if !seen.insert(path) {
            "is given twice".into()
        } else if let Some(first) = parts.first().filter(|first| reading(first) != reading(&info)) {
            format!(
                "reads as {}, and {} as {}: give --format and --bits",
                info.read_as, first.name, first.read_as
            )
        } else if row.len() < SIDE {
            format!("has {}, and a restart must have {SIDE}", counted(row.len() as u64, "sample"))
        } else {
            matrix.extend(row);
            parts.push(info);
            continue;
        };
        return Err(Error::BadInput(format!("{} {fault}", info.name)));
    }
    let unread = if files.len() > SIDE { format!(", of {} given", files.len()) } else { String::new() };
    let name =
        format!("{} to {} ({} files{unread})", parts[0].name, parts[parts.len() - 1].name, parts.len());
    let bits = parts.iter().map(|part| part.bits).sum();
    Ok((matrix, CaptureInfo { name, bits, sha256: None, ..parts.swap_remove(0) }))
}
