//! Every case on every implementation.

use entrospec_core::record::conformance::{
    self, CaseRecord, CaseResult, Conformance, ErratumRecord, LedgerCoverage,
};
use rayon::prelude::*;

use crate::judge::judge;
use crate::spec::{Case, Tier};
use crate::subject::Subject;

pub type Judge = fn(&Case, &dyn Subject) -> CaseResult;

pub struct Run<'a> {
    pub cases: &'a [Case],
    /// Where there are several, those without code of their own for a case share the first that has some.
    pub subjects: &'a [Box<dyn Subject>],
    pub tier: Tier,
    pub filter: Option<&'a str>,
    pub ledger: Vec<LedgerCoverage>,
}

impl Run<'_> {
    /// Calls `done` after each case.
    pub fn conform(self, done: impl Fn() + Sync) -> Conformance {
        self.conform_by(judge, done)
    }

    pub fn conform_by(self, judge: Judge, done: impl Fn() + Sync) -> Conformance {
        let run = |case| record(case, self.subjects, judge);
        let cases: Vec<CaseRecord> = if self.subjects.iter().any(|subject| subject.answers_in_turn()) {
            self.cases.iter().map(run).inspect(|_| done()).collect()
        } else {
            self.cases.par_iter().with_max_len(1).map(run).inspect(|_| done()).collect()
        };
        Conformance {
            schema: conformance::SCHEMA.into(),
            verdict: conformance::verdict(&cases),
            tool_version: env!("CARGO_PKG_VERSION").into(),
            tier: self.tier.name().into(),
            filter: self.filter.map(Into::into),
            implementations: self.subjects.iter().map(|subject| subject.identity()).collect(),
            cases,
            ledger: self.ledger,
        }
    }
}

fn record(case: &Case, subjects: &[Box<dyn Subject>], judge: Judge) -> CaseRecord {
    let shares = |index: usize| subjects[index].shares(&case.call.procedure);
    let owner = (0..subjects.len()).find(|&index| !shares(index)).unwrap_or(0);
    let owned = judge(case, subjects[owner].as_ref());
    let result = |(index, subject): (usize, &dyn Subject)| match index {
        _ if index == owner => owned.clone(),
        _ if shares(index) => {
            CaseResult { implementation: subject.identity().name, shared: true, ..owned.clone() }
        }
        _ => judge(case, subject),
    };
    let results = subjects.iter().map(Box::as_ref).enumerate().map(result).collect();
    CaseRecord {
        id: case.id.clone(),
        section: case.section.clone(),
        file: case.file.clone(),
        cite: case.cite.clone(),
        procedure: case.call.procedure.name.into(),
        provenance: case.provenance.clone(),
        false_alarm: case.false_alarm,
        erratum: case.erratum.as_ref().map(|erratum| ErratumRecord {
            printed: erratum.misprints.printed(),
            corrected: erratum.misprints.corrected(),
            why: erratum.why.clone(),
        }),
        sample_missing: case.missing_sample().is_some(),
        results,
    }
}
