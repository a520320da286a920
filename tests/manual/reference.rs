//! The reference pages keep in step with what they describe.

use std::collections::BTreeSet;
use std::fs;

use crate::pages::{Page, ROOT, assert_none};

#[test]
fn the_errata_page_names_the_erratum_cases_and_no_others() {
    let mut cases = entrospec::embedded::catalogue(None).cases(None).unwrap();
    cases.retain(|case| case.erratum.is_some());
    let page = Page::read("docs/errata.md");
    let last_cells =
        page.text.lines().filter(|line| line.ends_with("` |")).filter_map(|row| row.rsplit('|').nth(1));
    let globs: Vec<_> = (last_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)))
        .map(|glob| glob::Pattern::new(glob).unwrap())
        .collect();
    let stale = globs.iter().filter(|glob| !cases.iter().any(|case| glob.matches(&case.id)));
    assert_none(stale.map(|glob| format!("`{glob}` matches no case with an erratum")));
    let unlisted = cases.iter().filter(|case| !globs.iter().any(|glob| glob.matches(&case.id)));
    assert_none(unlisted.map(|case| format!("docs/errata.md needs a row for `{}`", case.id)));
}

/// Such as `entrospec-record/1`.
fn is_schema(text: &str) -> bool {
    let parts = text.strip_prefix("entrospec-").and_then(|rest| rest.split_once('/'));
    parts.is_some_and(|(name, version)| !name.contains(' ') && version.parse::<u32>().is_ok())
}

#[test]
fn the_formats_page_names_every_schema_in_the_code() {
    let sources = glob::glob(&format!("{}/harness/**/*.rs", glob::Pattern::escape(ROOT))).unwrap();
    let code: String = (sources.map(Result::unwrap))
        .filter(|path| !path.strip_prefix(ROOT).unwrap().iter().any(|part| part == "tests"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    let constants = code.lines().filter(|line| line.contains("const ")).flat_map(|line| line.split('"'));
    let page = Page::read("docs/formats.md");
    assert_eq!(
        BTreeSet::from_iter(page.spans.iter().map(String::as_str).filter(|span| is_schema(span))),
        BTreeSet::from_iter(constants.filter(|text| is_schema(text)))
    );
}

#[test]
fn the_library_page_quotes_the_example() {
    let example = include_str!("../../examples/own_code.rs");
    let page = Page::read("docs/library.md");
    assert!(page.blocks("rust").count() > 0);
    let paragraphs = page.blocks("rust").flat_map(|block| block.split("\n\n"));
    assert_none(paragraphs.filter(|paragraph| !example.contains(paragraph)).map(String::from));
}
