//! A report of headings, sentences and tables, laid out once for every output.

use entrospec_core::record::Verdict;

use crate::plot::Plot;
use crate::table::{self, Table, markdown_line, plain};
use crate::verdict::verdict_word;

pub enum Block {
    Heading(String),
    /// A heading with its verdict.
    Judged(String, Verdict),
    Paragraph(String),
    /// Each item is a name and what is said of it.
    List(Vec<(String, String)>),
    /// Listed with the page's conclusion, wherever it stands among the page's own blocks.
    Reasons(Vec<String>),
    Table(Table),
    /// A file's lines as they stand. It is left out of the terminal.
    Verbatim(String),
    /// Left out of the terminal.
    Document(Vec<Block>),
    /// Long material: folded under its title in HTML, spelled out in Markdown and print, and left out of the terminal.
    Folded(String, Vec<Block>),
    Chapter(Chapter),
    /// A caption and small labelled histograms, which only HTML draws.
    Histograms(String, Vec<(String, Vec<u64>)>),
    /// Only HTML draws it.
    Plot(Plot),
    /// Only HTML draws it, as for the next.
    Network(crate::wide::Drawing),
    HeatMap(crate::wide::HeatMap),
}

/// One of many like parts. It is left out of the terminal, and what is folded within it stays folded in print.
pub struct Chapter {
    /// What a table's row links to.
    pub number: usize,
    pub title: String,
    pub verdict: Verdict,
    pub is_open: bool,
    pub blocks: Vec<Block>,
}

pub struct Page {
    pub title: &'static str,
    pub blocks: Vec<Block>,
    /// The verdict in words: first in a document, and last in a terminal, where the eye rests.
    pub conclusion: String,
}

impl Page {
    pub fn terminal(&self) -> String {
        let reasons: String = self.reasons().iter().map(|reason| format!("- {}\n", plain(reason))).collect();
        let ending = [reasons, format!("{}\n", plain(&self.conclusion))];
        paragraphs(self.blocks.iter().map(Block::terminal).chain(ending))
    }

    pub fn markdown(&self) -> String {
        let head = format!("# {}\n\n{}\n", self.title, markdown_line(&self.conclusion));
        let reasons = self.reasons().iter().map(|reason| format!("- {}\n", markdown_line(reason))).collect();
        paragraphs([head, reasons, markdown(&self.blocks, 2)])
    }

    pub(crate) fn reasons(&self) -> Vec<&str> {
        let lists = self.blocks.iter().filter_map(|block| match block {
            Block::Reasons(reasons) => Some(reasons),
            _ => None,
        });
        lists.flatten().map(String::as_str).collect()
    }
}

fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn markdown(blocks: &[Block], level: usize) -> String {
    paragraphs(blocks.iter().map(|block| block.markdown(level)))
}

impl Block {
    fn terminal(&self) -> String {
        match self {
            Self::Heading(text) | Self::Paragraph(text) => format!("{}\n", plain(text)),
            Self::Judged(title, verdict) => format!("{}: {}\n", plain(title), verdict_word(*verdict)),
            Self::List(items) => items
                .iter()
                .map(|(name, text)| format!("  {}\n      {}\n", plain(name), plain(text)))
                .collect(),
            Self::Table(table) => table.terminal(),
            Self::Verbatim(_)
            | Self::Reasons(_)
            | Self::Document(_)
            | Self::Folded(..)
            | Self::Chapter(_) => String::new(),
            Self::Histograms(..) | Self::Plot(_) | Self::Network(_) | Self::HeatMap(_) => String::new(),
        }
    }

    /// `level` is that of its headings.
    fn markdown(&self, level: usize) -> String {
        let heading = |level: usize, text: &str| format!("{} {}\n", "#".repeat(level), table::markdown(text));
        let judged = |title: &str, verdict| heading(level, &format!("{title}: {}", verdict_word(verdict)));
        match self {
            Self::Heading(text) => heading(level, text),
            Self::Judged(title, verdict) => judged(title, *verdict),
            Self::Paragraph(text) => format!("{}\n", markdown_line(text)),
            Self::List(items) => (items.iter())
                .map(|(name, text)| {
                    format!("- **{}**: {}\n", table::markdown(name.trim_start()), table::markdown(text))
                })
                .collect(),
            Self::Table(table) => table.markdown(),
            Self::Verbatim(text) => text.lines().map(|line| format!("    {}\n", plain(line))).collect(),
            Self::Document(blocks) => markdown(blocks, level),
            Self::Folded(title, blocks) => {
                paragraphs([heading(level + 1, title), markdown(blocks, level + 2)])
            }
            Self::Chapter(chapter) => {
                paragraphs([judged(&chapter.title, chapter.verdict), markdown(&chapter.blocks, level + 1)])
            }
            Self::Reasons(_) => String::new(),
            Self::Histograms(..) | Self::Plot(_) | Self::Network(_) | Self::HeatMap(_) => String::new(),
        }
    }
}
