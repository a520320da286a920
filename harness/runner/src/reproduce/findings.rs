//! What a method hands back: figures by row and column, and charts.

use std::collections::HashMap;

use entrospec_core::record::reproduction::{Chart, Series, Style};

use super::measure::Measure;

/// The one column of a table whose rows are its quantities.
const VALUE: &str = "value";

/// A listing shows those figures that it names.
#[derive(Default)]
pub struct Findings {
    pub measures: HashMap<(String, String), Measure>,
    pub charts: Vec<Chart>,
}

impl Findings {
    pub fn of<'a>(
        quantities: impl IntoIterator<Item = (&'a str, Measure)>,
        charts: impl IntoIterator<Item = Chart>,
    ) -> Self {
        let entry = |(name, measure): (&str, _)| ((name.into(), VALUE.into()), measure);
        Self { measures: quantities.into_iter().map(entry).collect(), charts: charts.into_iter().collect() }
    }

    pub fn add<'a>(&mut self, row: &str, figures: impl IntoIterator<Item = (&'a str, Measure)>) {
        let entry = |(column, measure): (&str, _)| ((row.into(), column.into()), measure);
        self.measures.extend(figures.into_iter().map(entry));
    }
}

pub trait Sketch: Sized {
    fn titled(caption: impl Into<String>, x_label: &str, y_label: &str) -> Self;

    fn logarithmic(self) -> Self;

    /// Leaves out what JSON cannot hold.
    fn with(self, name: &str, style: Style, points: impl IntoIterator<Item = (f64, f64, f64)>) -> Self;

    fn line(self, name: &str, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        self.with(name, Style::Line, points.into_iter().map(|(x, y)| (x, y, 0.0)))
    }

    fn levels(self, name: &str, heights: impl IntoIterator<Item = f64>) -> Self {
        self.with(name, Style::Levels, heights.into_iter().map(|y| (0.0, y, 0.0)))
    }
}

impl Sketch for Chart {
    fn titled(caption: impl Into<String>, x_label: &str, y_label: &str) -> Self {
        Self { caption: caption.into(), x_label: x_label.into(), y_label: y_label.into(), ..Self::default() }
    }

    fn logarithmic(self) -> Self {
        Self { log_y: true, ..self }
    }

    fn with(mut self, name: &str, style: Style, points: impl IntoIterator<Item = (f64, f64, f64)>) -> Self {
        let points = points.into_iter().filter(|(x, y, error)| (x + y + error).is_finite()).collect();
        self.series.push(Series { name: name.into(), style, points });
        self
    }
}
