//! The manual's pages, and their links.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Default)]
pub struct Page {
    pub path: PathBuf,
    pub text: String,
    /// Each with its language.
    blocks: Vec<(String, String)>,
    /// What stands between single backticks.
    pub spans: Vec<String>,
    links: Vec<String>,
    anchors: Vec<String>,
}

impl Page {
    /// The path may start at the project's root.
    pub fn read(path: impl AsRef<Path>) -> Self {
        let path = Path::new(ROOT).join(path);
        let text = fs::read_to_string(&path).unwrap();
        let (mut page, mut words, mut language) = (Self::default(), String::new(), String::new());
        for event in Parser::new_ext(&text, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::Heading { .. }) => words.clear(),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) => {
                    (language, words) = (name.into_string(), String::new());
                }
                Event::Text(more) => words += &more,
                Event::Code(span) => {
                    words += &span;
                    page.spans.push(span.into_string());
                }
                Event::End(TagEnd::Heading(_)) => page.add_anchor(&words),
                Event::End(TagEnd::CodeBlock) => {
                    page.blocks.push((std::mem::take(&mut language), words.clone()))
                }
                _ => {}
            }
        }
        Self { path, text, ..page }
    }

    /// As GitHub names it.
    fn add_anchor(&mut self, heading: &str) {
        let mut stem = heading.to_lowercase().replace(' ', "-");
        stem.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        let mut names = [stem.clone()].into_iter().chain((1..).map(|number| format!("{stem}-{number}")));
        self.anchors.push(names.find(|name| !self.anchors.contains(name)).unwrap());
    }

    pub fn blocks(&self, language: &str) -> impl Iterator<Item = &str> {
        self.blocks.iter().filter(move |(own, _)| own == language).map(|(_, block)| block.as_str())
    }

    fn resolves(&self, link: &str) -> bool {
        let (file, anchor) = link.split_once('#').map_or((link, None), |(file, anchor)| (file, Some(anchor)));
        let target = if file.is_empty() { self.path.clone() } else { self.path.with_file_name(file) };
        target.exists()
            && anchor.is_none_or(|anchor| Self::read(&target).anchors.iter().any(|own| own == anchor))
    }
}

pub fn all() -> Vec<Page> {
    let patterns =
        ["*.md", "docs/**/*.md"].map(|pattern| format!("{}/{pattern}", glob::Pattern::escape(ROOT)));
    patterns
        .iter()
        .flat_map(|pattern| glob::glob(pattern).unwrap())
        .map(|path| Page::read(path.unwrap()))
        .collect()
}

#[track_caller]
pub fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn relative_links_and_anchors_resolve() {
    let pages = all();
    let links: Vec<_> =
        pages.iter().flat_map(|page| page.links.iter().map(move |link| (page, link))).collect();
    assert!(links.len() > 100);
    let dead = links.iter().filter(|(page, link)| !link.contains("://") && !page.resolves(link));
    assert_none(dead.map(|(page, link)| format!("{}: {link}", page.path.display())));
}

#[test]
fn a_dead_link_is_noticed() {
    let page = Page::read("docs/qualify.md");
    assert!(page.resolves("testu01.md#the-thesiss-grades"));
    assert!(!["nothing.md", "#nothing", "testu01.md#nothing"].iter().any(|link| page.resolves(link)));
}
