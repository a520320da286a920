//! SP 800-22's figures: the blocks of its section, and the layout of NIST's `finalAnalysisReport.txt`.

use entrospec_core::record::Section;
use entrospec_core::record::sp800_22::{Analysis, Results, Row, SequenceDetail};
use entrospec_core::words::{counted, grouped, probability};

use crate::page::Block;
use crate::plot::{Axis, Marks, Plot};
use crate::table::{self, Table};
use crate::testu01::{DEEPEST, depth};

/// A page with more sequences' p-values than this would be too large to open.
const MOST_DETAILED: usize = 100;

pub fn blocks(results: &Results, section: &Section) -> Vec<Block> {
    let plot = evidence(results, section).map(Block::Plot);
    if results.sequences == 0 {
        return plot.into_iter().collect();
    }
    let flagged = |analysis: &Analysis| analysis.uniformity_flag || analysis.proportion_flag;
    let stars = match results.table.iter().filter(|row| flagged(&row.published)).count() {
        0 => String::new(),
        stars => format!(
            " NIST's own table stars {stars} of its {} rows; it stars a few for an ideal source too.",
            results.table.len()
        ),
    };
    let remainder = match results.remainder_bits {
        0 => String::new(),
        bits => format!(", and the last {} as a shorter one", counted(bits, "bit")),
    };
    let parameters: Vec<String> =
        results.parameters.iter().map(|(name, value)| format!("{name} {value}")).collect();
    let mut blocks = vec![
        Block::Paragraph(format!(
            "Tested {} of {} bits{remainder}. The p column is adjusted for the number of statistics, \
             sequences and checks, so an ideal source mostly gets 1.{stars}",
            counted(results.sequences, "sequence"),
            grouped(results.sequence_bits),
        )),
        Block::Folded(
            "Every statistic, as published and corrected".into(),
            vec![
                Block::Paragraph(format!(
                    "C1 to C10 count the published p-values by tenths, and a star is NIST's flag. Parameters: {}.",
                    parameters.join(", ")
                )),
                Block::Table(statistics(&results.table)),
            ],
        ),
    ];
    if results.sequences >= 10 {
        let caption = "Corrected p-values by tenths, from 0 to 1. An ideal source gives level bars.";
        blocks.insert(1, Block::Histograms(caption.into(), histograms(&results.table)));
    }
    blocks.splice(..0, plot);
    if results.detail.len() > MOST_DETAILED {
        blocks.push(Block::Paragraph(format!(
            "The first {MOST_DETAILED} sequences follow; the record has them all."
        )));
    }
    blocks.extend(
        results.detail.iter().take(MOST_DETAILED).flat_map(|detail| sequence(detail, &results.table)),
    );
    blocks
}

fn evidence(results: &Results, section: &Section) -> Option<Plot> {
    let judged: Vec<(&str, f64)> =
        section.checks.iter().filter_map(|check| Some((&*check.name, check.p_value?))).collect();
    let placed = || (0..).map(f64::from).zip(&judged);
    let least = placed().filter_map(|(at, (test, _))| {
        let rows = results.table.iter().filter(|row| row.test == *test && row.judged);
        let least = rows.filter_map(|row| Some(row.worst?.corrected_p)).reduce(f64::min)?;
        Some((at + 0.15, depth(least), 0.0))
    });
    let caption = format!("The evidence against each test; a p-value under 1e-{DEEPEST} is drawn there.");
    let plot = Plot::new(caption, Axis::categories("test", judged.iter().map(|test| test.0)), "-log10 p")
        .with("adjusted p", Marks::Points(placed().map(|(at, test)| (at, depth(test.1), 0.0)).collect()))
        .with("an adjusted p fails from here", Marks::Levels(vec![-section.false_alarm_rate?.log10()]))
        .with("least p of one sequence, not adjusted", Marks::Points(least.collect()));
    (!judged.is_empty()).then_some(plot)
}

fn histograms(rows: &[Row]) -> Vec<(String, Vec<u64>)> {
    let by_test =
        rows.chunk_by(|a, b| a.test == b.test).filter(|rows| rows[0].judged && rows[0].corrected.total > 0);
    let summed = |rows: &[Row]| {
        (0..10)
            .map(|bin| rows.iter().map(|row| row.corrected.bins[bin]).fold(0, u64::saturating_add))
            .collect()
    };
    by_test.map(|rows| (rows[0].test.clone(), summed(rows))).collect()
}

fn statistic_name(row: &Row) -> String {
    let unjudged = if row.judged { "" } else { " (too short)" };
    format!("{}{unjudged}", format!("{} {}", row.test, row.label).trim_end())
}

fn statistics(rows: &[Row]) -> Table {
    let bins = (1..=10).map(|bin| format!("C{bin}"));
    let figures = [
        "uniformity",
        "passed",
        "corrected uniformity",
        "corrected passed",
        "worst p",
        "corrected worst p",
        "pooled p",
    ];
    let mut table = Table::new(["statistic".into()].into_iter().chain(bins).chain(figures.map(String::from)))
        .align_right(1..18);
    let optional = |p: Option<f64>| p.map_or("-".into(), probability);
    let starred = |text: String, flag: bool| if flag { text + " *" } else { text };
    for row in rows {
        let mut cells = vec![statistic_name(row)];
        cells.extend(row.published.bins.map(|count| count.to_string()));
        for analysis in [&row.published, &row.corrected] {
            cells.push(starred(optional(analysis.uniformity_p), analysis.uniformity_flag));
            cells.push(starred(format!("{}/{}", analysis.passed, analysis.total), analysis.proportion_flag));
        }
        let worst = [row.worst.map(|worst| worst.published_p), row.worst.map(|worst| worst.corrected_p)];
        cells.extend(worst.into_iter().chain([row.pooled_p]).map(optional));
        table.push(cells);
    }
    table
}

fn sequence(detail: &SequenceDetail, rows: &[Row]) -> [Block; 2] {
    let mut table = Table::new(["statistic", "published p", "corrected p"]).align_right([1, 2]);
    for row in rows.iter().filter(|row| detail.p_values.contains_key(&row.test)) {
        let cells = [&detail.p_values, &detail.corrected_p_values]
            .map(|p_values| p_values.get(&row.test).and_then(|all| *all.get(row.index)?))
            .map(|p| p.map_or("not applicable".into(), probability));
        table.push([statistic_name(row)].into_iter().chain(cells));
    }
    [Block::Heading(format!("Sequence {}", detail.sequence)), Block::Table(table)]
}

/// The published table, column for column as NIST's tool writes it, so that scripts written for that file read it.
pub fn final_analysis_report(results: &Results, capture_name: &str) -> String {
    let (rule, dashes) = ("-".repeat(78), ["-"; 41].join(" "));
    let rows: String = results.table.iter().map(nist_row).collect();
    let (excursions, others): (Vec<&Row>, Vec<&Row>) =
        results.table.iter().partition(|row| row.test.starts_with("RandomExcursions"));
    let fullest =
        |rows: Vec<&Row>| rows.iter().map(|row| (row.published.total, row.published.minimum_passes)).max();
    let general = fullest(others).map_or(String::new(), |sample| {
        let ending = match sample {
            (0, _) => "undefined.".into(),
            (total, least) => {
                format!("approximately = {least} for a\nsample size = {total} binary sequences.")
            }
        };
        format!(
            "The minimum pass rate for each statistical test with the exception of the\n\
             random excursion (variant) test is {ending}\n\n"
        )
    });
    let excursion = fullest(excursions).map_or(String::new(), |sample| {
        let ending = match sample {
            (0, _) => " is undefined.".into(),
            (total, least) => {
                format!("\nis approximately = {least} for a sample size = {total} binary sequences.")
            }
        };
        format!("The minimum pass rate for the random excursion (variant) test{ending}\n\n")
    });
    format!(
        "{rule}\nRESULTS FOR THE UNIFORMITY OF P-VALUES AND THE PROPORTION OF PASSING SEQUENCES\n{rule}\n   \
         generator is <{}>\n{rule}\n C1  C2  C3  C4  C5  C6  C7  C8  C9 C10  P-VALUE  PROPORTION  STATISTICAL TEST\n\
         {rule}\n{rows}\n\n{dashes}\n{general}{excursion}{dashes}\n",
        table::plain(capture_name)
    )
}

fn nist_row(row: &Row) -> String {
    let analysis = &row.published;
    let star = |flag: bool| if flag { '*' } else { ' ' };
    let bins: String = analysis.bins.iter().map(|count| format!("{count:3} ")).collect();
    let uniformity = analysis
        .uniformity_p
        .map_or("    ----    ".into(), |p| format!(" {p:8.6} {} ", star(analysis.uniformity_flag)));
    let proportion = match analysis.total {
        0 => " ------     ".into(),
        total => format!("{:4}/{total:<4} {}  ", analysis.passed, star(analysis.proportion_flag)),
    };
    format!("{bins}{uniformity}{proportion}{}\n", row.test)
}
