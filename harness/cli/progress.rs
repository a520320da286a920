//! Progress bars on standard error, drawn only on a terminal.

use std::sync::atomic::{AtomicU64, Ordering};

use entrospec_core::words::counted;
use entrospec_procedures::qualify::Progress;
use entrospec_report::table::plain;
use entrospec_runner::campaign::Watcher;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

use crate::destination::note;

/// Counts `unit`s up to `total`, or without end where that is unknown. It clears itself when dropped.
pub fn bar(label: &str, unit: &str, total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), "{msg} {wide_bar} {percent}%, {eta} left".into()),
        None => (ProgressBar::no_length(), format!("{{msg}} {{spinner}} {{human_pos}} {unit}")),
    };
    bar.with_style(style(&template)).with_message(plain(label)).with_finish(ProgressFinish::AndClear)
}

/// Turns the bar to another stage of the work.
pub fn restage(bar: &ProgressBar, label: &str, done: u64, total: u64) {
    bar.set_style(style("{msg} {wide_bar} {pos}/{len} {spinner}"));
    bar.set_message(plain(label));
    bar.update(|state| {
        state.set_len(total);
        state.set_pos(done);
    });
    bar.enable_steady_tick(std::time::Duration::from_millis(200));
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is well formed")
}

/// A bar for each job that is running, under one for the campaign.
pub struct Jobs {
    bars: MultiProgress,
    whole: ProgressBar,
    stored: AtomicU64,
    /// Whether the run goes on past a capture that cannot be read.
    warns: bool,
}

impl Jobs {
    pub fn new(is_campaign: bool, warns: bool) -> Self {
        let bars = MultiProgress::new();
        let whole = if is_campaign { bars.add(bar("", "jobs", None)) } else { ProgressBar::hidden() };
        Self { bars, whole, stored: AtomicU64::new(0), warns }
    }
}

impl Watcher for Jobs {
    fn stage(&self, name: &str, jobs: usize) {
        restage(&self.whole, name, 0, jobs as u64);
    }

    fn job(&self, name: &str, bits: Option<u64>) -> Box<dyn Fn(Progress) + Sync> {
        let bar = self.bars.add(bar(name, "bits", bits));
        Box::new(move |progress| match progress {
            Progress::BitsRead(bits) => bar.set_position(bits),
            Progress::Stage { name, done, total } => restage(&bar, name, done as u64, total as u64),
        })
    }

    fn ended(&self, was_stored: bool) {
        self.stored.fetch_add(was_stored.into(), Ordering::Relaxed);
        self.whole.inc(1);
    }

    fn unread(&self, error: &str) {
        if self.warns {
            self.bars.suspend(|| note(&format!("not read: {}", plain(error))));
        }
        self.whole.inc(1);
    }
}

impl Drop for Jobs {
    fn drop(&mut self) {
        self.whole.finish_and_clear();
        if let stored @ 1.. = *self.stored.get_mut() {
            note(&format!("resumed: {} had finished before", counted(stored, "job")));
        }
    }
}
