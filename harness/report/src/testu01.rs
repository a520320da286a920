//! The blocks of a battery of TestU01's tests, and of the thesis's grades.

use entrospec_core::record::Record;
use entrospec_core::record::testu01::{
    Grade, Grading, Order, Results, SUSPECT_TAIL, Statistic, TestResult, TestRun,
};
use entrospec_core::words::{counted, figure, grouped, probability};

use crate::page::Block;
use crate::plot::{Axis, Marks, Plot};
use crate::table::Table;

/// Tails are drawn down to this power of ten.
pub(crate) const DEEPEST: f64 = 12.0;

pub(crate) fn depth(tail: f64) -> f64 {
    (-tail.log10()).min(DEEPEST) + 0.0
}

pub fn blocks(results: &Results, false_alarm_rate: Option<f64>) -> Vec<Block> {
    let count = results.statistics().count() as u64;
    if count == 0 {
        return Vec::new();
    }
    let order = match results.order {
        Order::RunOn => "Each test started where the one before it stopped.",
        Order::Restart => "Each test started at the first word.",
        Order::Repeat => "Each test started at the first word, and ran again while data lasted.",
    };
    let suspect = |tail: fn(&Statistic) -> Option<f64>| {
        results
            .statistics()
            .filter(|statistic| tail(statistic).is_some_and(|tail| tail < SUSPECT_TAIL))
            .count()
    };
    let counts = format!(
        "{order} Of {}, {} outside [0.001, 0.999] as TestU01 prints them and {} once corrected; chance alone gives {}.",
        counted(count, "statistic"),
        match suspect(Statistic::published_tail) {
            1 => "1 is".into(),
            count => format!("{count} are"),
        },
        suspect(|statistic| Some(statistic.tail)),
        figure(2.0 * SUSPECT_TAIL * count as f64)
    );
    vec![
        Block::Plot(plot(results, false_alarm_rate)),
        Block::Paragraph(counts),
        Block::Folded("Every statistic".into(), listing(results)),
    ]
}

fn rows(results: &Results) -> impl Iterator<Item = (&TestResult, &TestRun, &Statistic)> {
    let runs = results.tests.iter().flat_map(|test| test.runs.iter().map(move |run| (test, run)));
    runs.flat_map(|(test, run)| run.statistics.iter().map(move |statistic| (test, run, statistic)))
}

fn plot(results: &Results, false_alarm_rate: Option<f64>) -> Plot {
    let points = rows(results).map(|(test, _, statistic)| (test.number as f64, depth(statistic.tail), 0.0));
    let limit = false_alarm_rate.map(|rate| -results.failing_tail(rate).log10());
    let numbers = results.tests.iter().map(|test| (test.number as f64, test.number));
    let caption =
        format!("How far each statistic lies in its nearer tail; any beyond 1e-{DEEPEST} is drawn there.");
    Plot::new(caption, Axis::named("test", numbers), "-log10 of the tail")
        .with("corrected", Marks::Points(points.collect()))
        .with("fails from here", Marks::Levels(limit.into_iter().collect()))
        .with("suspect to TestU01", Marks::Levels(vec![-SUSPECT_TAIL.log10()]))
}

fn listing(results: &Results) -> Vec<Block> {
    let mut statistics = Table::new(["test", "statistic", "from word", "p of TestU01", "corrected p"])
        .align_right([0, 2, 3, 4]);
    let mut defects: Vec<(String, String)> = Vec::new();
    for (test, run, statistic) in rows(results) {
        statistics.push([
            test.number.to_string(),
            format!("{} {}", test.name, statistic.label),
            grouped(run.first_word),
            statistic.p.map_or("none".into(), probability),
            statistic.corrected_in_words(),
        ]);
        let defect = statistic.defect.clone().map(|defect| (test.family.clone(), defect));
        defects.extend(defect.filter(|defect| !defects.contains(defect)));
    }
    let mut parameters = Table::new(["test", "family", "parameters"]).align_right([0]);
    for test in &results.tests {
        let pairs: Vec<String> =
            test.parameters.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        parameters.push([&test.number.to_string(), &test.family, &pairs.join(", ")]);
    }
    let mut blocks = vec![Block::Table(statistics)];
    if !defects.is_empty() {
        blocks
            .extend([Block::Paragraph("Why TestU01's p-values are corrected:".into()), Block::List(defects)]);
    }
    blocks.extend([Block::Paragraph("The tests' parameters:".into()), Block::Table(parameters)]);
    blocks
}

fn graded(record: &Record) -> impl Iterator<Item = (&str, &Grading)> {
    let assessments = record.captures.iter().chain(&record.set);
    assessments.filter_map(|assessment| Some((&*assessment.capture.name, assessment.grading.as_ref()?)))
}

pub fn grades(record: &Record) -> Vec<Block> {
    let mut table = Table::new(["capture", "grade", "as published", "why", "a perfect source"]);
    for (name, grading) in graded(record) {
        let shares = Grade::ALL.iter().zip(grading.ideal_grade_shares);
        let shares: Vec<String> =
            shares.map(|(grade, share)| format!("{} {:.1}%", grade.name(), 100.0 * share)).collect();
        let why = match grading.tests_left_out as u64 {
            0 => grading.grade_basis.clone(),
            count => format!("{}; too short for {}", grading.grade_basis, counted(count, "test")),
        };
        table.push([name, grading.grade.name(), grading.published_grade.name(), &why, &shares.join(", ")]);
    }
    if table.is_empty() {
        return Vec::new();
    }
    let note = "By section 3.4.2 of the thesis. A grade is no part of the verdict: a perfect source is sometimes DISCARDED.";
    vec![Block::Heading("Grades".into()), Block::Paragraph(note.into()), Block::Table(table)]
}

pub fn grades_in_words(record: &Record) -> Option<String> {
    let files = record.captures.iter().filter_map(|assessment| assessment.grading.as_ref());
    let tally = |grade: Grade| match files.clone().filter(|grading| grading.grade == grade).count() as u64 {
        0 => None,
        count => Some(format!("{} {}", counted(count, "file"), grade.name())),
    };
    let set = record.set.as_ref().and_then(|set| set.grading.as_ref()).map(|grading| {
        let is_final = grading.tests_left_out == 0 || grading.grade == Grade::Discarded;
        format!("the set {}{}", grading.grade.name(), if is_final { "" } else { " on the tests that fit" })
    });
    let parts: Vec<String> = Grade::ALL.into_iter().filter_map(tally).chain(set).collect();
    (!parts.is_empty()).then(|| format!("The thesis's grades: {}.", parts.join(", ")))
}
