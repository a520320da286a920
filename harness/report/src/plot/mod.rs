//! A chart of lines, points and bars, drawn as inline SVG. Its marks stretch with the page and its text does not.

mod axis;

use std::mem::discriminant;

use askama::Template;

pub use self::axis::Axis;
use self::axis::Span;
use crate::table::{ending, plain};

/// Each also has its own dashes or shape, for greyscale and for colour-blind readers.
const COLOURS: [&str; 10] = [
    "#3f6fb0", "#c2510a", "#1c2330", "#7d4fa3", "#1b8a6b", "#c23b7a", "#9a7b00", "#2aa3c4", "#7a4a2b",
    "#737d8c",
];
const DASHES: [&str; 5] = ["none", "9 3", "2 2", "9 3 2 3", "14 4"];
const SHAPES: [&str; 4] = ["", " hollow", " square", " square hollow"];
/// A longer name of a tick is cut to this.
const LONGEST_NAME: usize = 24;

/// Figures that are not finite are left out.
pub enum Marks {
    Line(Vec<(f64, f64)>),
    /// A line with a dot at each point.
    Track(Vec<(f64, f64)>),
    /// A dashed horizontal line at each height.
    Levels(Vec<f64>),
    /// A dashed vertical line at each x.
    Markers(Vec<f64>),
    /// Each an x, a y and the half-length of its error bar. The bars do not widen the axes.
    Points(Vec<(f64, f64, f64)>),
    /// Each a left edge, a right edge and a height from zero.
    Bars(Vec<(f64, f64, f64)>),
}

pub struct Plot {
    caption: String,
    x: Axis,
    y: Axis,
    series: Vec<(String, Marks)>,
}

impl Marks {
    /// Each a centre and a height.
    pub fn columns(width: f64, columns: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self::Bars(
            columns.into_iter().map(|(x, height)| (x - width / 2.0, x + width / 2.0, height)).collect(),
        )
    }

    /// What the axes must hold.
    fn extent(&self) -> Vec<(f64, f64)> {
        match self {
            Self::Line(points) | Self::Track(points) => points.clone(),
            Self::Levels(heights) => heights.iter().map(|&y| (f64::NAN, y)).collect(),
            Self::Markers(places) => places.iter().map(|&x| (x, f64::NAN)).collect(),
            Self::Points(points) => points.iter().map(|&(x, y, _)| (x, y)).collect(),
            Self::Bars(bars) => bars.iter().flat_map(|&(left, right, y)| [(left, 0.0), (right, y)]).collect(),
        }
    }

    /// SVG paths in percent of the axes, each with its class.
    fn paths(&self, across: &Span, up: &Span) -> Vec<(&'static str, String)> {
        let holds = |x: f64, y: f64| across.holds(x) && up.holds(y);
        let at = |x: f64, y: f64| format!("{},{}", across.place(x), up.place(y));
        match self {
            Self::Line(points) | Self::Track(points) => {
                let corners: Vec<String> =
                    points.iter().filter(|&&(x, y)| holds(x, y)).map(|&(x, y)| at(x, y)).collect();
                let mut paths = Vec::new();
                paths.extend((corners.len() > 1).then(|| ("line", format!("M{}", corners.join(" ")))));
                if corners.len() == 1 || matches!(self, Self::Track(_)) {
                    paths.extend(dots(corners.iter().map(|corner| format!("M{corner}h.001")).collect()));
                }
                paths
            }
            Self::Levels(heights) => {
                let heights = heights.iter().filter(|&&y| up.holds(y));
                vec![("levels", heights.map(|&y| format!("M0,{}H100", up.place(y))).collect())]
            }
            Self::Markers(places) => {
                let places = places.iter().filter(|&&x| across.holds(x));
                vec![("levels", places.map(|&x| format!("M{},0V100", across.place(x))).collect())]
            }
            Self::Points(points) => {
                let points = points.iter().filter(|&&(x, y, _)| holds(x, y));
                let whiskers = (points.clone().filter(|point| point.2 > 0.0))
                    .map(|&(x, y, error)| format!("M{} {}", at(x, y - error), at(x, y + error)));
                let mut centres: Vec<String> =
                    points.map(|&(x, y, _)| format!("M{}h.001", at(x, y))).collect();
                centres.dedup();
                [vec![("whiskers", whiskers.collect())], dots(centres.concat())].concat()
            }
            Self::Bars(bars) => {
                let bars = bars.iter().filter(|&&(left, right, y)| holds(left, y) && holds(right, y));
                let outline = |&(left, right, y): &(f64, f64, f64)| {
                    format!("M{} {} {} {}z", at(left, 0.0), at(left, y), at(right, y), at(right, 0.0))
                };
                vec![("boxes", bars.map(outline).collect())]
            }
        }
    }

    /// The sample in the legend.
    fn key(&self) -> Vec<(&'static str, String)> {
        match self {
            Self::Line(_) => vec![("line", "M0,5H26".into())],
            Self::Track(_) => [vec![("line", "M0,5H26".into())], dots("M13,5h.001".into())].concat(),
            Self::Levels(_) => vec![("levels", "M0,5H26".into())],
            Self::Markers(_) => vec![("levels", "M20,-3V13".into())],
            Self::Points(_) => dots("M20,5h.001".into()),
            Self::Bars(_) => vec![("boxes", "M14,0H26V10H14z".into())],
        }
    }
}

/// A hollow shape is a dot with a smaller white one on it.
fn dots(centres: String) -> Vec<(&'static str, String)> {
    vec![("dots", centres.clone()), ("holes", centres)]
}

struct Drawn {
    name: String,
    colour: &'static str,
    dashes: &'static str,
    shape: &'static str,
    key: Vec<(&'static str, String)>,
    paths: Vec<(&'static str, String)>,
}

#[derive(Template)]
#[template(path = "plot.html")]
struct Figure {
    caption: String,
    labels: [String; 2],
    across: Vec<(f64, String)>,
    up: Vec<(f64, String)>,
    /// The room in pixels below the axis that slanted names need, or 0 for upright ones.
    slant: usize,
    series: Vec<Drawn>,
}

impl Plot {
    pub fn new(caption: impl Into<String>, x: impl Into<Axis>, y: impl Into<Axis>) -> Self {
        Self { caption: caption.into(), x: x.into(), y: y.into(), series: Vec::new() }
    }

    /// Adds a series, over those before it. One with an empty name stays out of the legend.
    pub fn with(mut self, name: impl Into<String>, marks: Marks) -> Self {
        self.series.push((name.into(), marks));
        self
    }

    pub fn with_all(self, series: impl IntoIterator<Item = (impl Into<String>, Marks)>) -> Self {
        series.into_iter().fold(self, |plot, (name, marks)| plot.with(name, marks))
    }

    pub(crate) fn html(&self) -> String {
        let extent: Vec<_> = self.series.iter().flat_map(|(_, marks)| marks.extent()).collect();
        let across = self.x.over(extent.iter().map(|point| point.0));
        let up = self.y.over(extent.iter().map(|point| point.1));
        let draw = |(index, (name, marks)): (usize, &(String, Marks))| {
            let earlier = self.series[..index].iter().map(|(_, other)| discriminant(other));
            let rank = earlier.filter(|&kind| kind == discriminant(marks)).count();
            let shape = SHAPES[rank % SHAPES.len()];
            let visible = |mut paths: Vec<(&'static str, String)>| {
                paths.retain(|(class, path)| {
                    !path.is_empty() && (*class != "holes" || shape.contains("hollow"))
                });
                paths
            };
            Drawn {
                name: plain(name),
                colour: COLOURS[index % COLOURS.len()],
                dashes: DASHES[rank % DASHES.len()],
                shape,
                key: visible(marks.key()),
                paths: visible(marks.paths(&across, &up)),
            }
        };
        let ticks = |span: &Span| -> Vec<(f64, String)> {
            span.ticks().into_iter().map(|(at, name)| (at, ending(&name, LONGEST_NAME))).collect()
        };
        let names = ticks(&across);
        let longest = names.iter().map(|(_, name)| name.chars().count()).max().unwrap_or(0);
        let is_crowded = across.is_named() && longest * names.len() > 36;
        Figure {
            caption: plain(&self.caption),
            labels: [&self.x, &self.y].map(|axis| plain(&axis.label)),
            across: names,
            up: ticks(&up),
            slant: if is_crowded { 5 * longest } else { 0 },
            series: self.series.iter().enumerate().map(draw).collect(),
        }
        .to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_escaped_and_gaps_are_left_out() {
        let line = Marks::Line(vec![(0.0, 1.0), (1.0, f64::NAN), (1.5, 0.0), (2.0, 1.0)]);
        let across = Axis::named("<script>", [(0.0, "<script>")]);
        let html = Plot::new("<script>", across, Axis::log("<script>")).with("<script>", line).html();
        assert!(!html.contains("<script>") && !html.contains("NaN"), "{html}");
        assert!(html.contains("class=\"line\" d=\"M25,50 75,50\""), "{html}");
    }
}
