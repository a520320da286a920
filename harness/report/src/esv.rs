//! An export for NIST's Entropy Source Validation.

use entrospec_core::record::Record;
use serde::Serialize;
use serde_json::Value;

use crate::evidence;
use crate::page::{Block, Page};
use crate::table::Table;

/// An evidence record with what was exported, which is nothing unless it is a pass.
#[derive(Serialize)]
pub struct Export {
    #[serde(flatten)]
    pub record: Record,
    pub files: Vec<ExportedFile>,
    pub registration: Option<Value>,
}

#[derive(Serialize)]
pub struct ExportedFile {
    pub name: String,
    pub sha256: String,
}

pub fn page(export: &Export) -> Page {
    let Some(registration) = &export.registration else { return evidence::page(&export.record) };
    let files = export.files.iter().map(|file| (file.name.clone(), format!("SHA-256 {}", file.sha256)));
    let source = &registration[1];
    let mut table = Table::new(["registration.json", "value"]);
    let fields =
        [source, &source["conditioningComponent"][0]].into_iter().filter_map(Value::as_object).flatten();
    for (name, value) in fields.filter(|(name, value)| !value.is_array() && !name.ends_with("SHA256")) {
        table.push([name.clone(), value.as_str().map_or_else(|| value.to_string(), Into::into)]);
    }
    let own = vec![
        Block::Heading("The export".into()),
        Block::Paragraph("Each data file holds the 1,000,000 samples that were judged, one a byte.".into()),
        Block::List(files.collect()),
        Block::Table(table),
    ];
    evidence::page_with(&export.record, own)
}
