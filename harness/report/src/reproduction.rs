//! The documents' experiments: a summary, then each with its printed and measured figures.

use entrospec_core::record::reproduction::{
    Agreement, Chart, Experiment, Reproduction, Row, Series, Size, Style,
};
use entrospec_core::words::{counted, grouped};

use crate::page::{Block, Page};
use crate::plot::{Axis, Marks, Plot};
use crate::table::Table;

/// The gravest first, each with its words.
const JUDGED: [(Agreement, &str); 5] = [
    (Agreement::Differs, "DIFFERS"),
    (Agreement::Erratum, "erratum"),
    (Agreement::Agrees, "agrees"),
    (Agreement::TooSmall, "too small"),
    (Agreement::StandIn, "stand-in"),
];
const LEGEND: &str = "A printed figure agrees when it is within the tolerance after +-, and its own rounding. A \
    tolerance is 3 standard errors of the difference, so about 1 figure in 370 DIFFERS by chance. An erratum is a \
    difference with a known cause. Too small: the two cannot be compared at this size. Stand-in: the figure rests on \
    the authors' own hardware, data or code. P-values are shown and not judged.";
/// A table with more figures in a row has the measured ones under the printed ones.
const MOST_SIDE_BY_SIDE: usize = 2;

pub fn page(record: &Reproduction) -> Page {
    let mut blocks = Vec::new();
    if record.experiments.len() > 1 {
        blocks.push(Block::Table(summary(&record.experiments)));
    }
    blocks.push(Block::Paragraph(LEGEND.into()));
    blocks.extend(record.experiments.iter().flat_map(section));
    Page { title: "Reproduction", blocks, conclusion: conclusion(record) }
}

fn summary(experiments: &[Experiment]) -> Table {
    let header = ["experiment", "size"].into_iter().chain(JUDGED.map(|(_, words)| words));
    let mut table = Table::new(header).align_right(2..7);
    for experiment in experiments {
        let size = if experiment.is_scaled() { "scaled" } else { "published" };
        let counts = JUDGED.map(|(agreement, _)| experiment.count(agreement));
        let counts = counts.map(|count| if count == 0 { String::new() } else { count.to_string() });
        table.push([experiment.id.clone(), size.into()].into_iter().chain(counts));
    }
    table
}

fn conclusion(record: &Reproduction) -> String {
    let all = &record.experiments;
    let [differs, errata, agrees, too_small, stand_in] =
        JUDGED.map(|(agreement, _)| grouped(all.iter().map(|each| each.count(agreement) as u64).sum()));
    let state = match &record.unfinished[..] {
        [] => "MEASURED:".into(),
        left => format!(
            "UNFINISHED: {} from {} still to run. Done:",
            counted(left.len() as u64, "experiment"),
            left[0]
        ),
    };
    let size = match all.iter().filter(|each| each.is_scaled()).count() {
        0 => "at the published sizes".into(),
        scaled => format!("{scaled} scaled down (--published runs the documents' sizes)"),
    };
    format!(
        "{state} {}, {size}, with seed {}. Printed figures: {agrees} agree, {errata} differ by a known erratum and \
         {differs} otherwise; {too_small} need more data, and {stand_in} rest on a stand-in.",
        counted(all.len() as u64, "experiment"),
        record.seed
    )
}

pub fn size_in_words(sizes: &[Size]) -> String {
    let words = |size: &Size| {
        let published = format!(" (published: {})", grouped(size.published));
        format!("{}: {}{}", size.name, grouped(size.here), if size.is_scaled() { &published } else { "" })
    };
    sizes.iter().map(words).collect::<Vec<_>>().join("; ")
}

fn section(experiment: &Experiment) -> Vec<Block> {
    let size = if experiment.is_scaled() { "Size, scaled down" } else { "Size, as published" };
    let mut about = vec![("Method".into(), experiment.method.clone())];
    if !experiment.sizes.is_empty() {
        about.push((size.into(), size_in_words(&experiment.sizes)));
    }
    about.extend(experiment.stands_in.iter().map(|words| ("Stands in".into(), words.clone())));
    let mut blocks = vec![
        Block::Heading(format!("{}: {}", experiment.cite, experiment.title)),
        Block::List(about),
        Block::Table(figures(experiment)),
    ];
    if !experiment.notes.is_empty() {
        blocks.push(Block::Paragraph(format!("Notes: {}", experiment.notes.join(" "))));
    }
    blocks.extend(experiment.charts.iter().map(plot).map(Block::Plot));
    blocks
}

fn figures(experiment: &Experiment) -> Table {
    let (label, names) = (&experiment.columns[0], &experiment.columns[1..]);
    let cells = |row: &Row| -> Vec<[String; 2]> {
        row.figures
            .iter()
            .map(|each| [each.printed.clone().unwrap_or_default(), each.measured.clone()])
            .collect()
    };
    let sides = ["printed", "measured"];
    let line = |first: &[&str], middle: Vec<String>, last: &str| {
        first.iter().map(ToString::to_string).chain(middle).chain([last.into()]).collect::<Vec<_>>()
    };
    if names.len() > MOST_SIDE_BY_SIDE {
        let mut table =
            Table::new(line(&[label, ""], names.to_vec(), "finding")).align_right(2..2 + names.len());
        for row in &experiment.rows {
            let (printed, measured) = cells(row).into_iter().map(<(String, String)>::from).unzip();
            table.push(line(&[&row.label, sides[0]], printed, ""));
            table.push(line(&["", sides[1]], measured, &finding(row, names)));
        }
        return table;
    }
    // A figure that is never printed gets no column for it.
    let is_printed = |column: usize| experiment.rows.iter().any(|row| row.figures[column].printed.is_some());
    let kept = |pairs: Vec<[String; 2]>| -> Vec<String> {
        let pairs = pairs.into_iter().enumerate();
        pairs.flat_map(|(column, pair)| pair.into_iter().skip(usize::from(!is_printed(column)))).collect()
    };
    let heading = |name: &String| {
        sides.map(|side| if name == "value" { side.into() } else { format!("{name}, {side}") })
    };
    let header = kept(names.iter().map(heading).collect());
    let mut table = Table::new(line(&[label], header.clone(), "finding")).align_right(1..=header.len());
    for row in &experiment.rows {
        table.push(line(&[&row.label], kept(cells(row)), &finding(row, names)));
    }
    table
}

/// The figures of each kind by name, and those of the last kind as the others.
fn finding(row: &Row, names: &[String]) -> String {
    let of_kind = |(agreement, words): (Agreement, &'static str)| {
        let figures = row.figures.iter().zip(names).filter(|(figure, _)| figure.agreement == agreement);
        Some((words, Vec::from_iter(figures.map(|(_, name)| name.as_str()))))
            .filter(|(_, names)| !names.is_empty())
    };
    let kinds: Vec<_> = JUDGED.into_iter().filter_map(of_kind).collect();
    let judged: usize = kinds.iter().map(|(_, names)| names.len()).sum();
    let words = |(index, (words, names)): (usize, &(&str, Vec<&str>))| match names.len() {
        count if count == judged => words.to_string(),
        2.. if index + 1 == kinds.len() => format!("others: {words}"),
        _ => format!("{}: {words}", names.join(", ")),
    };
    kinds.iter().enumerate().map(words).collect::<Vec<_>>().join("; ")
}

fn plot(chart: &Chart) -> Plot {
    let across = match &chart.x_names[..] {
        [] => chart.x_label.clone().into(),
        names => Axis::named(chart.x_label.clone(), (0..).map(f64::from).zip(names.iter().cloned())),
    };
    let up = if chart.log_y { Axis::log(chart.y_label.clone()) } else { chart.y_label.clone().into() };
    let marks = |Series { name, style, points }: &Series| {
        let marks = match style {
            Style::Line => Marks::Line(points.iter().map(|&(x, y, _)| (x, y)).collect()),
            Style::Points => Marks::Points(points.clone()),
            Style::Levels => Marks::Levels(points.iter().map(|point| point.1).collect()),
            Style::Markers => Marks::Markers(points.iter().map(|point| point.0).collect()),
        };
        (name.clone(), marks)
    };
    Plot::new(chart.caption.clone(), across, up).with_all(chart.series.iter().map(marks))
}
