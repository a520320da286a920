//! Loads spec files into cases that are ready to run.

use std::collections::HashMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use entrospec_core::record::conformance::LedgerCoverage;
use entrospec_core::source::{SOURCES, Source};
use entrospec_procedures::qualify::protocol::protocol_procedure;
use entrospec_procedures::{Procedure, testu01};

mod brackets;
mod case;
mod expect;
pub mod experiment;
mod files;
mod format;
mod input;
mod ledger;
mod profile;
mod schema;
mod yaml;

pub use case::{Call, Case, Expected};
pub use expect::Allowance;
pub use files::Embedded;
pub(crate) use files::Stored;
pub use format::{Refusal, Tier};
pub use input::Input;

use case::Resolver;
use files::SpecFile;
use format::Group;
use yaml::Document;

const LEDGER_SHELF: &str = "ledger";
const BENCH_SHELF: &str = "bench";
const BATTERY_SHELF: &str = "batteries";
const PROFILE_SHELF: &str = "profiles";
const EXPERIMENT_SHELF: &str = "reproduce";

#[derive(Debug, thiserror::Error)]
pub struct SpecError {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl SpecError {
    fn in_file(file: impl fmt::Display, cause: impl Into<String>) -> Self {
        Self { file: file.to_string(), line: None, cause: cause.into() }
    }
}

impl fmt::Display for SpecError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(formatter, "{}{line}: {}", self.file, self.cause)
    }
}

/// Everything that a spec can name.
pub struct Catalogue {
    procedures: Vec<Arc<Procedure>>,
    sources: &'static [Source],
    embedded: Arc<Embedded>,
    samples: Option<PathBuf>,
}

impl Catalogue {
    /// `samples` is the folder of public files that are not shipped.
    pub fn new(mut procedures: Vec<Procedure>, embedded: Embedded, samples: Option<PathBuf>) -> Self {
        let embedded = Arc::new(embedded);
        let shelf = embedded.clone();
        let find = move |name: &str| {
            profile::battery(&shelf, name, Path::new("")).map_err(|error| error.to_string())
        };
        procedures.push(protocol_procedure(find.clone()));
        procedures.extend(testu01::battery_procedures(find));
        Self {
            procedures: procedures.into_iter().map(Arc::new).collect(),
            sources: SOURCES,
            embedded,
            samples,
        }
    }

    /// Lets inputs name these sources, in place of the core's alone.
    pub fn with_sources(self, sources: &'static [Source]) -> Self {
        Self { sources, ..self }
    }

    pub fn procedures(&self) -> &[Arc<Procedure>] {
        &self.procedures
    }

    pub fn procedure(&self, name: &str) -> Option<&Arc<Procedure>> {
        self.procedures.iter().find(|procedure| procedure.name == name)
    }

    /// The cases of a user's folder or file, or else the built-in ones.
    pub fn cases(&self, root: Option<&Path>) -> Result<Vec<Case>, SpecError> {
        let mut files = self.files(root)?;
        files.retain(|file| match file.shelf() {
            Some(LEDGER_SHELF | BENCH_SHELF | PROFILE_SHELF) => false,
            // A user's folder of this name may as well hold cases.
            Some(BATTERY_SHELF) => root.is_some() && profile::read_battery(file).is_err(),
            Some(EXPERIMENT_SHELF) => root.is_some() && experiment::read(file).is_err(),
            _ => true,
        });
        self.load(root, &files)
    }

    /// Workloads are cases too: those under `bench/`, or all of a user's folder that has no such subfolder.
    pub fn workloads(&self, root: Option<&Path>) -> Result<Vec<Case>, SpecError> {
        let mut files = self.files(root)?;
        let on_shelf = |file: &SpecFile| file.shelf() == Some(BENCH_SHELF);
        if root.is_none() || files.iter().any(on_shelf) {
            files.retain(on_shelf);
        }
        self.load(root, &files)
    }

    /// The ledgers of the same folder, checked against all of its cases.
    pub fn ledger(&self, root: Option<&Path>, cases: &[Case]) -> Result<Vec<LedgerCoverage>, SpecError> {
        let files = self.files(root)?;
        let ledgers = files.iter().filter(|file| file.shelf() == Some(LEDGER_SHELF));
        ledgers.map(|file| ledger::coverage(file, cases)).collect()
    }

    fn files(&self, root: Option<&Path>) -> Result<Vec<SpecFile>, SpecError> {
        root.map_or_else(|| Ok(files::built_in(&self.embedded)), files::on_disk)
    }

    fn load(&self, root: Option<&Path>, files: &[SpecFile]) -> Result<Vec<Case>, SpecError> {
        let mut cases = Vec::new();
        let mut first_uses = HashMap::new();
        for file in files {
            let text = file.text()?;
            let document = Document::new(&file.name, &text)?;
            let (group, list): (Group, &[&str]) = if document.is_list {
                (Group { cases: document.parse()?, ..Group::default() }, &[])
            } else {
                (document.parse()?, &["cases"])
            };
            if group.cases.is_empty() {
                return Err(document.error(list, "the file has no cases"));
            }
            let resolver = Resolver { catalogue: self, file, group: &group };
            for (index, spec) in group.cases.iter().enumerate() {
                let error = |(path, cause): expect::Fault| {
                    let index = index.to_string();
                    let path: Vec<&str> = [&index].into_iter().chain(&path).map(String::as_str).collect();
                    document.error(&[list, &path].concat(), format!("{}: {cause}", spec.id))
                };
                if let Some(first) = first_uses.insert(spec.id.clone(), &file.name) {
                    return Err(error((vec!["id".into()], format!("duplicate id, first used in {first}"))));
                }
                cases.push(resolver.case(spec).map_err(error)?);
            }
        }
        if let Some(folder) = root.filter(|_| cases.is_empty()) {
            return Err(SpecError::in_file(folder.display(), "there is no .yaml file of cases here"));
        }
        Ok(cases)
    }
}

/// A filter is a glob over the id if it has a wildcard, else a part of the id or the section. It must match something.
pub fn matcher(filter: &str, cases: &[Case]) -> Result<impl Fn(&Case) -> bool + use<>, String> {
    let part = filter.to_lowercase();
    let glob = glob::Pattern::new(filter).ok().filter(|_| filter.contains(['*', '?']));
    let matches = move |case: &Case| match &glob {
        Some(glob) => glob.matches(&case.id),
        None => [&case.id, &case.section].iter().any(|name| name.to_lowercase().contains(&part)),
    };
    if !cases.iter().any(&matches) {
        let hint = nearest(filter, cases.iter().map(|case| case.id.as_str()));
        return Err(format!("no case matches `{filter}`{hint}"));
    }
    Ok(matches)
}

/// The cases up to `tier` that `filter` matches.
pub fn select(mut cases: Vec<Case>, filter: Option<&str>, tier: Tier) -> Result<Vec<Case>, String> {
    if let Some(filter) = filter {
        let matches = matcher(filter, &cases)?;
        cases.retain(matches);
    }
    cases.retain(|case| case.tier <= tier);
    if cases.is_empty() {
        return Err("every case that matches is in the full tier; add --tier full".into());
    }
    Ok(cases)
}

/// A hint at the known name that `name` may be a slip for.
fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    known
        .map(|candidate| (strsim::sorensen_dice(name, candidate), candidate))
        .filter(|&(likeness, _)| likeness > 0.5)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| format!("; the nearest is `{candidate}`"))
        .unwrap_or_default()
}
