//! A qualification of many captures as independent jobs, which can be resumed, and shared out among machines.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::SystemTime;

use entrospec_core::capture::Capture;
use entrospec_core::record::{Assessment, CaptureInfo, Run};
use entrospec_procedures::ProcedureError;
use entrospec_procedures::qualify::{Progress, Qualification, SetJob, SetPart};
use entrospec_procedures::testu01::Store;

mod merge;
mod shard;

pub use merge::{merge, shard_files};
pub use shard::{SCHEMA as SHARD_SCHEMA, Shard, ShardId};

use crate::journal::{self, Journal};
use shard::{Outcome, Plan};

/// More jobs at once would add their memory, and each can use many threads itself.
const MOST_SIDE_BY_SIDE: usize = 4;

#[derive(Debug, thiserror::Error)]
pub enum CampaignError {
    #[error(transparent)]
    Procedure(#[from] ProcedureError),
    #[error("{0}")]
    Storage(String),
}

/// Told how a campaign is going.
pub trait Watcher: Sync {
    /// A stage of so many jobs begins.
    fn stage(&self, name: &str, jobs: usize);
    /// What is returned is told of the job's progress, and dropped at its end.
    fn job(&self, name: &str, bits: Option<u64>) -> Box<dyn Fn(Progress) + Sync>;
    fn ended(&self, was_stored: bool);
    fn unread(&self, error: &str);
}

pub struct Campaign<'a> {
    pub qualification: &'a Qualification<'a>,
    pub run: Run,
    /// A capture's path, or nothing for a built-in source.
    pub captures: &'a [Option<PathBuf>],
    pub open: &'a (dyn Fn(Option<&Path>) -> Result<Capture, String> + Sync),
    /// Tells apart versions that would give other results.
    pub specs_sha256: String,
    pub journal: Option<&'a Journal>,
    pub watcher: &'a dyn Watcher,
}

/// A capture as one run saw it.
struct Seen {
    outcome: Outcome,
    /// Its words, where reading it left them at hand.
    store: Option<Store>,
}

/// A file's size and time. They only warn of a change during the run; stored results go by the hash.
type Stamp = Option<(u64, Option<SystemTime>)>;

impl Campaign<'_> {
    /// Runs the jobs of one shard: every `count`-th capture, and likewise of the tests on the set.
    pub fn run(&self, id: ShardId) -> Result<Shard, CampaignError> {
        let stamps: Vec<Stamp> = (0..self.captures.len()).map(|index| self.stamp(index)).collect();
        let has_set = !self.qualification.profile.testu01.set.is_empty();
        let needed: Vec<usize> =
            (0..self.captures.len()).filter(|&index| has_set || id.owns(index)).collect();
        self.watcher.stage("captures", needed.len());
        let seen =
            side_by_side(&needed, |&index| match self.capture_job(index, id.owns(index), &stamps[index]) {
                Err(CampaignError::Procedure(error)) => Ok(self.unread(index, error.to_string())),
                other => other,
            })?;
        // Without every capture it is another set, whose tests would be wasted.
        let infos: Option<Vec<&CaptureInfo>> = seen.iter().map(|seen| seen.outcome.info()).collect();
        let set_parts = match infos.filter(|_| has_set) {
            Some(infos) => self.set_jobs(id, &infos, &seen, &stamps)?,
            None => Vec::new(),
        };
        let plan = Plan {
            run: self.run.clone(),
            specs_sha256: self.specs_sha256.clone(),
            captures: (0..self.captures.len()).map(|index| self.name(index)).collect(),
            set: self.qualification.set_rules(),
        };
        let captures = needed.into_iter().zip(seen.into_iter().map(|seen| seen.outcome)).collect();
        Ok(Shard::new(id, plan, captures, set_parts))
    }

    fn name(&self, index: usize) -> String {
        self.captures[index].as_ref().map_or("the source".into(), |path| path.display().to_string())
    }

    fn unread(&self, index: usize, mut error: String) -> Seen {
        if self.captures.len() > 1 && !error.starts_with(&self.name(index)) {
            error = format!("{}: {error}", self.name(index));
        }
        self.watcher.unread(&error);
        Seen { outcome: Outcome::Unread(error), store: None }
    }

    /// Only a regular file has one, and only such a file can be read twice.
    fn stamp(&self, index: usize) -> Stamp {
        let about = fs::metadata(self.captures[index].as_ref().filter(|path| *path != "-")?).ok()?;
        about.is_file().then(|| (about.len(), about.modified().ok()))
    }

    fn check_unchanged(&self, index: usize, stamp: &Stamp) -> Result<(), ProcedureError> {
        match self.stamp(index) == *stamp {
            true => Ok(()),
            false => {
                Err(ProcedureError::Parameter(format!("{}: it changed during the run", self.name(index))))
            }
        }
    }

    fn open(&self, index: usize) -> Result<Capture, ProcedureError> {
        (self.open)(self.captures[index].as_deref()).map_err(ProcedureError::Parameter)
    }

    /// All that a job's result depends on, but for the captures' contents.
    fn key(&self, job: impl serde::Serialize) -> String {
        journal::key(&(&self.run, &self.specs_sha256, self.captures.len(), job))
    }

    /// A capture that another shard assesses is only identified.
    fn capture_job(&self, index: usize, is_own: bool, stamp: &Stamp) -> Result<Seen, CampaignError> {
        let identify = || Ok::<_, ProcedureError>(self.open(index)?.finish()?);
        let (key, journal) = (self.key(self.name(index)), self.journal.filter(|_| stamp.is_some()));
        let outcome = match journal.and_then(|journal| journal.get::<Assessment>(&key)) {
            _ if !is_own => Some(Outcome::Identified(identify()?)),
            Some(stored) if stored.capture == identify()? => Some(Outcome::Assessed(Box::new(stored))),
            _ => None,
        };
        if let Some(outcome) = outcome {
            self.watcher.ended(is_own);
            return Ok(Seen { outcome, store: None });
        }
        let capture = self.open(index)?;
        let progress = self.watcher.job(capture.name(), capture.expected_bits());
        let (assessment, store) = self.qualification.assess(capture, &progress)?;
        self.check_unchanged(index, stamp)?;
        journal.map_or(Ok(()), |journal| journal.put(&key, &assessment)).map_err(CampaignError::Storage)?;
        self.watcher.ended(false);
        Ok(Seen { outcome: Outcome::Assessed(Box::new(assessment)), store: Some(store) })
    }

    fn set_jobs(
        &self,
        id: ShardId,
        infos: &[&CaptureInfo],
        seen: &[Seen],
        stamps: &[Stamp],
    ) -> Result<Vec<SetPart>, CampaignError> {
        let all = self.qualification.set_jobs(shard::set_words(infos.iter().copied())).into_iter();
        let jobs: Vec<SetJob> =
            all.zip(infos.len()..).filter(|&(_, number)| id.owns(number)).map(|(job, _)| job).collect();
        self.watcher.stage("tests on the set", jobs.len());
        let journal = self.journal.filter(|_| infos.iter().all(|info| info.sha256.is_some()));
        let stored =
            |job: &SetJob| journal.and_then(|journal| journal.get::<SetPart>(&self.key((infos, job))));
        let jobs: Vec<(Option<SetPart>, SetJob)> = jobs.into_iter().map(|job| (stored(&job), job)).collect();
        let waiting = jobs.iter().filter(|(stored, _)| stored.is_none()).count();
        let mut store = Store::default();
        for (index, seen) in seen.iter().enumerate().filter(|_| waiting > 0) {
            let reopened = || Ok::<_, ProcedureError>(Store::of(&mut self.open(index)?, u64::MAX, |_| ())?);
            store.extend(&seen.store.clone().map_or_else(reopened, Ok)?);
        }
        side_by_side(&jobs, |(stored, job)| {
            if let Some(part) = stored {
                self.watcher.ended(true);
                return Ok(part.clone());
            }
            let progress = self.watcher.job("the set", None);
            let part = self.qualification.run_set_job(job, &store, lanes(waiting), &progress)?;
            stamps.iter().enumerate().try_for_each(|(index, stamp)| self.check_unchanged(index, stamp))?;
            journal
                .map_or(Ok(()), |journal| journal.put(&self.key((infos, job)), &part))
                .map_err(CampaignError::Storage)?;
            self.watcher.ended(false);
            Ok(part)
        })
    }
}

fn lanes(jobs: usize) -> usize {
    rayon::current_num_threads().min(MOST_SIDE_BY_SIDE).min(jobs).max(1)
}

/// Starts the jobs in order, a few at a time, and none after an error. An idle thread helps inside the last ones.
fn side_by_side<J: Sync, R: Send>(
    jobs: &[J],
    work: impl Fn(&J) -> Result<R, CampaignError> + Sync,
) -> Result<Vec<R>, CampaignError> {
    let (next, done) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let lane = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(result) = jobs.get(index).map(&work) else { return };
            if result.is_err() {
                next.store(jobs.len(), Ordering::Relaxed);
            }
            done.lock().expect("no job panicked").push((index, result));
        }
    };
    rayon::scope(|scope| {
        (1..lanes(jobs.len())).for_each(|_| scope.spawn(|_| lane()));
        lane();
    });
    let mut done = done.into_inner().expect("no job panicked");
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}
