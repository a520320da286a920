//! Repeats the documents' experiments. A method measures without seeing the printed figures, which meet its own here.

use entrospec_core::count::Count;
use entrospec_core::record::reproduction::{Chart, Experiment, Row, Size, Style};
use serde::de::DeserializeOwned;

use crate::spec::experiment::{Excuse, Listing};

mod batteries;
mod failures;
mod findings;
mod formulas;
mod lab;
mod layers;
mod measure;
mod network;
mod privacy;
mod quantiles;
mod series;

use findings::{Findings, Sketch};
pub use lab::Lab;

pub type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// What a method is told of its experiment.
struct Plan<'a> {
    sizes: Vec<Size>,
    settings: &'a serde_json::Map<String, serde_json::Value>,
    labels: Vec<&'a str>,
}

impl Plan<'_> {
    fn size(&self, name: &str) -> Outcome<&Size> {
        Ok(self.sizes.iter().find(|size| size.name == name).ok_or(format!("no size is named `{name}`"))?)
    }

    fn here(&self, name: &str) -> Outcome<u64> {
        Ok(self.size(name)?.here)
    }

    fn is_published(&self) -> bool {
        !self.sizes.iter().any(Size::is_scaled)
    }

    fn setting<T: DeserializeOwned>(&self, name: &str) -> Outcome<T> {
        Ok(T::deserialize(self.settings.get(name).ok_or(format!("no setting is named `{name}`"))?)?)
    }
}

type Method = fn(&Lab, &Plan) -> Outcome<Findings>;

fn method(name: &str) -> Outcome<Method> {
    Ok(match name {
        "battery-failures" => batteries::failures,
        "iid-and-entropy" => batteries::iid_and_entropy,
        "detection-curves" => formulas::detection_curves,
        "monobit-sensitivity" => formulas::monobit_sensitivity,
        "normal-tails" => formulas::normal_tails,
        "runs-sensitivity" => formulas::runs_sensitivity,
        "repetition-cutoffs" => formulas::repetition_cutoffs,
        "forced-bits" => series::forced_bits,
        "series-trace" => series::trace,
        "failure-gaps" => series::gaps,
        "repetition-entropy" => failures::repetition_entropy,
        "proportion-rates" => failures::proportion_rates,
        "proportion-fit" => failures::proportion_fit,
        "board-entropy" => failures::board_entropy,
        "repeated-runs" => privacy::repeated_runs,
        "ratio-tests" => privacy::ratio_tests,
        "sampler-layers" => layers::layers,
        "learnt-cdf" => quantiles::learnt_cdf,
        "classical-tests" => quantiles::classical_tests,
        "generators" => quantiles::generators,
        "genetic-search" => network::genetic_search,
        _ => return Err(format!("no method is named `{name}`").into()),
    })
}

pub fn sizes(listing: &Listing, published: bool) -> Vec<Size> {
    let size = |(name, scaled, whole): &(String, Count, Count)| Size {
        name: name.clone(),
        here: if published { whole.0 } else { scaled.0 },
        published: whole.0,
    };
    listing.sizes.iter().map(size).collect()
}

pub fn run(listing: &Listing, lab: &Lab, published: bool) -> Outcome<Experiment> {
    let plan =
        Plan { sizes: sizes(listing, published), settings: &listing.settings, labels: listing.labels() };
    let Findings { measures, mut charts } = method(&listing.method)?(lab, &plan)?;
    let mut rows = Vec::new();
    for row in &listing.rows {
        let label = &row[0];
        let figure = |(column, printed): (&String, &String)| {
            let measure = measures.get(&(label.clone(), column.clone()));
            let measure = measure.ok_or(format!("the method gives no `{column}` for `{label}`"))?;
            let note = |excuse| {
                listing.notes.iter().find(|note| note.is == Some(excuse) && note.covers(label, column))
            };
            Ok(measure.beside(printed, note(Excuse::Erratum), note(Excuse::StandIn).is_some()))
        };
        let figures = listing.columns.iter().zip(row).skip(1).map(figure).collect::<Outcome<_>>()?;
        rows.push(Row { label: label.clone(), figures });
    }
    let plotted = listing.columns[1..].iter().enumerate().filter(|(_, name)| listing.plot.contains(name));
    charts.extend(plotted.map(|(column, name)| side_by_side(&rows, column, name, &listing.columns[0])));
    Ok(Experiment {
        id: listing.id.clone(),
        cite: listing.at.clone(),
        title: listing.title.clone(),
        method: listing.how.clone(),
        stands_in: listing.stands_in.clone(),
        sizes: plan.sizes,
        columns: listing.columns.clone(),
        rows,
        notes: listing.notes.iter().map(|note| note.why.clone()).collect(),
        charts,
    })
}

fn side_by_side(rows: &[Row], column: usize, name: &str, across: &str) -> Chart {
    let figures = || rows.iter().map(|row| &row.figures[column]).zip((0..).map(f64::from));
    let printed =
        figures().filter_map(|(figure, x)| Some((x, measure::read(figure.printed.as_ref()?)?.0, 0.0)));
    let measured =
        figures().filter_map(|(figure, x)| Some((x, figure.value?, figure.tolerance.unwrap_or(0.0))));
    let x_names = rows.iter().map(|row| row.label.clone()).collect();
    Chart { x_names, ..Chart::titled(format!("{name}, printed and measured"), across, name) }
        .with("printed", Style::Points, printed)
        .with("measured, with any tolerance", Style::Points, measured)
}
