//! The documents' experiments as `spec/reproduce/` lists them: sizes, printed figures and errata.

use entrospec_core::count::Count;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::files::SpecFile;
use super::yaml::Document;
use super::{Catalogue, EXPERIMENT_SHELF, SpecError, nearest};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Shelf {
    /// Its authors.
    document: String,
    experiments: Vec<Listing>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listing {
    pub id: String,
    /// Its place in the document, to which loading adds the authors.
    pub at: String,
    pub title: String,
    /// The code that measures it.
    pub method: String,
    /// That method in words.
    pub how: String,
    pub stands_in: Option<String>,
    /// Each a name, the default size and the published one.
    #[serde(default)]
    pub sizes: Vec<(String, Count, Count)>,
    #[serde(default)]
    pub settings: Map<String, Value>,
    /// The heading of the rows' labels, then the figures' names.
    pub columns: Vec<String>,
    /// A label, then each figure as printed. An empty one is not printed.
    pub rows: Vec<Vec<String>>,
    /// The columns that are drawn, printed beside measured.
    #[serde(default)]
    pub plot: Vec<String>,
    #[serde(default)]
    pub notes: Vec<Note>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    /// Without it, the note is a remark that excuses nothing.
    pub is: Option<Excuse>,
    /// The figures that it speaks of. An empty list is all.
    #[serde(default)]
    pub rows: Vec<String>,
    #[serde(default)]
    pub columns: Vec<String>,
    /// What an erratum should read. It excuses only a measurement that agrees with this.
    pub corrected: Option<String>,
    pub why: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Excuse {
    Erratum,
    StandIn,
}

impl Note {
    pub fn covers(&self, row: &str, column: &str) -> bool {
        let holds = |names: &[String], name| names.is_empty() || names.iter().any(|own| own == name);
        holds(&self.rows, row) && holds(&self.columns, column)
    }
}

impl Listing {
    pub fn labels(&self) -> Vec<&str> {
        self.rows.iter().map(|row| row[0].as_str()).collect()
    }

    fn check(&self) -> Result<(), String> {
        if self.columns.len() < 2 || self.rows.iter().any(|row| row.len() != self.columns.len()) {
            return Err("each row has a label and a figure for each column".into());
        }
        let labels = self.labels();
        let row = self.notes.iter().flat_map(|note| &note.rows).find(|row| !labels.contains(&row.as_str()));
        let mut columns = self.notes.iter().flat_map(|note| &note.columns).chain(&self.plot);
        match row.or_else(|| columns.find(|column| !self.columns[1..].contains(column))) {
            Some(name) => Err(format!("the table has no `{name}`")),
            None => Ok(()),
        }
    }
}

pub(super) fn read(file: &SpecFile) -> Result<Vec<Listing>, SpecError> {
    let text = file.text()?;
    let yaml = Document::new(&file.name, &text)?;
    let Shelf { document, mut experiments } = yaml.parse()?;
    for (index, listing) in experiments.iter_mut().enumerate() {
        listing.check().map_err(|cause| yaml.error(&["experiments", &index.to_string()], cause))?;
        listing.at = format!("{document}, {}", listing.at);
    }
    Ok(experiments)
}

impl Catalogue {
    /// The built-in experiments, in the order of their files.
    pub fn experiments(&self) -> Result<Vec<Listing>, SpecError> {
        let files = self.files(None)?;
        let shelved = files.iter().filter(|file| file.shelf() == Some(EXPERIMENT_SHELF));
        Ok(shelved.map(read).collect::<Result<Vec<_>, _>>()?.concat())
    }
}

/// A filter is a glob over ids, or else a part of one. A whole id or last step, such as `table-7.1`, takes no longer one.
pub fn select(mut listings: Vec<Listing>, filter: &str) -> Result<Vec<Listing>, String> {
    let wanted = filter.trim().to_lowercase().replace(' ', "-");
    let ids: Vec<String> = listings.iter().map(|listing| listing.id.to_lowercase()).collect();
    let glob = glob::Pattern::new(&wanted).ok().filter(|_| wanted.contains(['*', '?', '[']));
    let is_named = |id: &str| {
        let mut names = [id].into_iter().chain(id.split_once('/').map(|(_, last)| last));
        names.any(|name| glob.as_ref().map_or(name == wanted, |glob| glob.matches(name)))
    };
    let by_name = ids.iter().any(|id| is_named(id));
    listings.retain(|listing| {
        let id = listing.id.to_lowercase();
        if by_name { is_named(&id) } else { id.contains(&wanted) }
    });
    if listings.is_empty() {
        let hint = nearest(&wanted, ids.iter().map(String::as_str));
        return Err(format!("no experiment matches `{filter}`{hint}; --list shows them all"));
    }
    Ok(listings)
}
