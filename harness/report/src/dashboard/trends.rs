//! Verdicts and figures over time.

use std::collections::BTreeMap;
use std::time::SystemTime;

use entrospec_core::record::Verdict;
use entrospec_core::words::figure;

use super::Entry;
use super::dating::Dating;
use super::digest::Topic;
use crate::page::Block;
use crate::plot::{Axis, Marks, Plot};
use crate::table::Table;
use crate::verdict::verdict_word;

const TRACKS_IN_A_PLOT: usize = 8;

type Track = Vec<(Dating, f64)>;

/// Distinct times, evenly spaced.
struct Timeline(Vec<Dating>);

impl Timeline {
    fn of(times: impl Iterator<Item = Dating>) -> Self {
        let times: BTreeMap<SystemTime, Dating> = times.map(|dating| (dating.time, dating)).collect();
        Self(times.into_values().collect())
    }

    fn place(&self, dating: Dating) -> f64 {
        self.0.partition_point(|each| each.time < dating.time) as f64
    }

    fn axis(&self) -> Axis {
        Axis::categories("run", self.0.iter().map(|dating| dating.in_words()))
    }
}

/// `entries` are in order of time.
pub(super) fn blocks(entries: &[&Entry]) -> Vec<Block> {
    let mut topics: BTreeMap<Topic, BTreeMap<(&str, &str), Track>> = BTreeMap::new();
    for entry in entries {
        for each in &entry.digest.figures {
            let track = topics.entry(each.topic).or_default().entry((&entry.series, &each.name)).or_default();
            track.push((entry.dating, each.value));
        }
    }
    let mut blocks = vec![Block::Plot(verdicts(entries))];
    for (topic, tracks) in topics {
        let is_one_series =
            tracks.keys().next().map(|key| key.0) == tracks.keys().next_back().map(|key| key.0);
        let name = |(series, name): (&str, &str)| match name {
            "" => series.into(),
            _ if is_one_series => name.into(),
            _ => format!("{series}: {name}"),
        };
        blocks.extend(trend(topic, tracks.into_iter().map(|(key, track)| (name(key), track)).collect()));
    }
    blocks
}

fn verdicts(entries: &[&Entry]) -> Plot {
    let runs: Vec<&[&Entry]> = entries.chunk_by(|a, b| a.dating.in_words() == b.dating.in_words()).collect();
    let timeline = Timeline::of(runs.iter().map(|run| run[0].dating));
    let order = [Verdict::Pass, Verdict::Fail, Verdict::Inconclusive, Verdict::Measured];
    let bars = order.into_iter().zip([-0.3, -0.1, 0.1, 0.3]).map(|(verdict, offset)| {
        let counts = runs.iter().map(|run| {
            let count = run.iter().filter(|entry| entry.digest.verdict == verdict).count();
            (timeline.place(run[0].dating) + offset, count as f64)
        });
        (verdict_word(verdict).to_lowercase(), Marks::columns(0.2, counts.filter(|count| count.1 > 0.0)))
    });
    Plot::new("The verdicts of each run.", timeline.axis(), Axis::counts("records")).with_all(bars)
}

fn trend(topic: Topic, tracks: Vec<(String, Track)>) -> Vec<Block> {
    let (heading, caption, up) = match topic {
        Topic::Conformance => ("Conformance", "Cases, with those on shared code.", Axis::counts("cases")),
        Topic::Entropy => ("Min-entropy", "The least min-entropy in each record.", "bits per sample".into()),
        Topic::Privacy => ("Privacy", "What each audit shows epsilon to be at least.", "epsilon".into()),
        Topic::Speed => {
            ("Speed", "Time over the first implementation's; higher is slower.", Axis::log("ratio"))
        }
    };
    let mut table = Table::new(["series", "records", "first", "previous", "latest"]).align_right(1..5);
    for (name, track) in &tracks {
        let values = [track.first(), track.iter().nth_back(1), track.last()]
            .map(|point| point.map_or("-".into(), |point| figure(point.1)));
        table.push([name.clone(), track.len().to_string()].into_iter().chain(values));
    }
    let timeline = Timeline::of(tracks.iter().flat_map(|(_, track)| track).map(|point| point.0));
    let placed = |track: &Track| -> Vec<(f64, f64)> {
        track.iter().map(|&(dating, value)| (timeline.place(dating), value)).collect()
    };
    let (lone, lines): (Vec<_>, Vec<_>) =
        tracks.iter().partition(|(_, track)| track.len() == 1 && tracks.len() > TRACKS_IN_A_PLOT);
    let mut series: Vec<_> =
        lines.into_iter().map(|(name, track)| (&**name, Marks::Track(placed(track)))).collect();
    let lone: Vec<_> =
        lone.into_iter().flat_map(|(_, track)| placed(track)).map(|(x, y)| (x, y, 0.0)).collect();
    series.extend((!lone.is_empty()).then_some(("series of one record", Marks::Points(lone))));

    let mut blocks = vec![Block::Heading(heading.into())];
    while !series.is_empty() {
        let some = series.drain(..series.len().min(TRACKS_IN_A_PLOT));
        blocks.push(Block::Plot(Plot::new(caption, timeline.axis(), up.clone()).with_all(some)));
    }
    blocks.push(Block::Table(table));
    blocks
}
