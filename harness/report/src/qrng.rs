//! A simulated board's figures.

use entrospec_core::record::qrng::{Model, ModelRecord, Production, Schedule, Staircase, Tdc};
use entrospec_core::words::{figure, grouped};

use crate::evidence;
use crate::page::{Block, Page};
use crate::plot::{Marks, Plot};
use crate::table::Table;

pub fn page(record: &ModelRecord) -> Page {
    let model = &record.model;
    let steps = model.start_up.iter().map(|step| (step.name.clone(), step.finding.clone()));
    let mut blocks = vec![
        Block::Heading(format!("Board {}", record.board)),
        Block::Paragraph(
            "This is a simulation with this project's constants, and no measurement of a device.".into(),
        ),
        Block::Heading("Start-up".into()),
        Block::List(steps.collect()),
    ];
    blocks.extend(channels(model));
    blocks.push(staircase(&model.staircase));
    blocks.extend(tdc(&model.tdc));
    blocks.extend([Block::Heading("Production".into()), production(&model.production)]);
    let health = model
        .health
        .iter()
        .map(|test| [test.test.clone(), grouped(test.looks), grouped(test.warnings), grouped(test.alarms)]);
    blocks.push(Block::Table(table(["in-line test", "looks", "warnings", "alarms"], health)));
    blocks.extend(model.conditioning.map(|credit| {
        Block::Paragraph(format!(
            "If a raw symbol has {} bits of min-entropy, each SHA-256 output has {:.6} bits, which is {}full entropy.",
            record.settings.get("claim").map_or("the claimed", String::as_str),
            credit.h_out,
            if credit.full_entropy { "" } else { "not " }
        ))
    }));
    blocks.extend(model.schedule.iter().flat_map(schedule));
    let settings = record.settings.iter().map(|(key, value)| [key.clone(), value.clone()]);
    blocks.push(Block::Folded("Settings".into(), vec![Block::Table(table(["setting", "value"], settings))]));
    let mut page = evidence::page(&record.record);
    page.blocks.splice(..0, blocks);
    page
}

/// Names on the left, and figures to their right.
fn table<const N: usize>(header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> Table {
    let mut table = Table::new(header).align_right(1..N);
    rows.into_iter().for_each(|row| table.push(row));
    table
}

fn channels(model: &Model) -> Vec<Block> {
    let numbered = || model.channels.iter().enumerate();
    let faults: Vec<_> = numbered()
        .filter_map(|(index, channel)| {
            Some((format!("channel {index}"), format!("Failed: {}.", channel.fault.as_ref()?)))
        })
        .collect();
    let rows = numbered().map(|(index, channel)| {
        let [offset, trim, threshold] =
            [channel.offset, channel.trim, channel.threshold].map(|level| format!("{level:.3}"));
        [index.to_string(), offset, trim, threshold, grouped(channel.pulses)]
    });
    let all = Block::Table(table(["channel", "offset", "trim", "threshold", "pulses"], rows));
    let faults = (!faults.is_empty()).then_some(Block::List(faults));
    faults.into_iter().chain([Block::Folded("Channels, in photoelectrons".into(), vec![all])]).collect()
}

fn staircase(staircase: &Staircase) -> Block {
    // Every other curve runs backwards, so that one line joins them along the floor.
    let joined = |curves: &[Vec<f64>]| {
        let curve = |(index, rates): (usize, &Vec<f64>)| {
            let height = |(&level, &rate): (&f64, &f64)| (level, rate.max(1e3).log10());
            let mut points: Vec<_> = staircase.thresholds.iter().zip(rates).map(height).collect();
            if index % 2 == 1 {
                points.reverse();
            }
            points
        };
        Marks::Line(curves.iter().enumerate().flat_map(curve).collect())
    };
    Block::Plot(
        Plot::new(
            "Every channel's staircase: the noise, then the steps at one and two cells.",
            "common threshold, photoelectrons",
            "log10 pulses a second, from 3",
        )
        .with("untrimmed", joined(&staircase.before))
        .with("as it runs", joined(&staircase.after)),
    )
}

fn tdc(tdc: &Tdc) -> [Block; 4] {
    let tables = [
        ("equation 2.1, at start-up", &tdc.uncalibrated),
        ("start-up table, at start-up", &tdc.at_start_up),
        ("start-up table, at the end", &tdc.stale),
        ("table in use, at the end", &tdc.at_end),
    ];
    let rows =
        tables.map(|(name, of)| [name.into(), format!("{:.2}", of.inl), format!("{:.1}", of.resolution_ps)]);
    let by_code = |errors: &[f64]| Marks::Line((0..).map(f64::from).zip(errors.iter().copied()).collect());
    [
        Block::Heading("TDC, worst channel".into()),
        Block::Paragraph(format!(
            "A nominal tap is {} ps and a tick {} ps. DNL is {:.2} taps. The run ended {:+.2} K from start-up.",
            figure(tdc.step_ps),
            figure(tdc.tick_ps),
            tdc.dnl,
            tdc.final_drift_k
        )),
        Block::Table(table(["delays from", "INL, taps", "resolution, ps rms"], rows)),
        Block::Plot(
            Plot::new("The first channel's delay line.", "code", "nominal taps")
                .with("DNL", by_code(&tdc.dnl_by_code))
                .with("INL by equation 2.1", by_code(&tdc.uncalibrated.inl_by_code))
                .with("INL at the end", by_code(&tdc.at_end.inl_by_code)),
        ),
    ]
}

fn production(made: &Production) -> Block {
    let rows = [
        ("simulated seconds", figure(made.seconds)),
        ("accepted pulses", grouped(made.pulses)),
        ("lost to FIFO overflow", grouped(made.overflows)),
        ("comparisons", grouped(made.comparisons)),
        ("ties", grouped(made.ties)),
        ("raw bits", grouped(made.bits)),
        ("bits for each pulse", format!("{:.6}", made.bits_per_pulse)),
        ("bits a second", grouped(made.bits_per_second.round() as u64)),
    ];
    Block::Table(table(["quantity", "value"], rows.map(|(name, value)| [name.into(), value])))
}

fn schedule(schedule: &Schedule) -> [Block; 2] {
    let rows = schedule.requests.iter().enumerate().map(|(index, request)| {
        let [arrives, starts, ends] =
            [request.arrives, request.starts, request.ends].map(|time| format!("{time:.6}"));
        [index.to_string(), grouped(request.bytes), grouped(request.pieces), arrives, starts, ends]
    });
    let header = ["request", "bytes", "pieces", "arrives, s", "starts, s", "ends, s"];
    [Block::Heading("Scheduler, at that bit rate".into()), Block::Table(table(header, rows))]
}
