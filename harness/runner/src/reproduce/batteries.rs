//! The thesis's chapter 3 and appendix B: each data set through the batteries, the IID tests and the entropy estimate.

use entrospec_core::record::iid::Frequencies;
use entrospec_core::record::testu01::Grade;
use entrospec_core::words::figure;
use entrospec_procedures::qualify::protocol::{FileFailures, GradedSet, Share};
use rayon::prelude::*;
use serde_json::json;

use super::lab::MISCALIBRATED;
use super::measure::Measure;
use super::{Findings, Lab, Outcome, Plan};

pub fn failures(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let (files, file_bits) = (plan.here("files")?, plan.here("bits in a file")?);
    let mut findings = Findings::default();
    // One at a time: the batteries use every core, and a whole set takes gigabytes.
    for &label in &plan.labels {
        let params = json!({"files": files, "file_bits": file_bits});
        let set: GradedSet =
            lab.call("grade/protocol", params, &lab.stream(label, "set", files * file_bits), "")?;
        let count = |shares: &[Share]| {
            let runs = shares.len() as f64;
            let mean = |part: fn(&Share) -> u64| shares.iter().map(part).sum::<u64>() as f64 / runs;
            let (failures, of) = (mean(|share| share.failures), mean(|share| share.of));
            // Independent statistics vary no more than a binomial with their mean.
            let variance = (failures * (1.0 - failures / of)).max(1.0);
            let text = format!("{} of {}", figure(failures), figure(of));
            Measure::drawn(failures, (variance / runs).sqrt()).comparable_if(plan.is_published(), Some(text))
        };
        let per_file = |part: fn(&FileFailures) -> Share| count(&Vec::from_iter(set.files.iter().map(part)));
        let kept = [Grade::Gold, Grade::Silver, Grade::Bronze].map(Grade::name);
        findings.add(
            label,
            [
                ("SP 800-22 bad", per_file(|file| file.bad)),
                ("SP 800-22 marginal", per_file(|file| file.marginal)),
                ("Rabbit", per_file(|file| file.rabbit)),
                ("Crush", count(&[set.crush])),
                ("Alphabit", count(&[set.alphabit])),
                ("grade", Measure::word(set.grade.name(), if set.discarded { &[] } else { &kept })),
            ],
        );
    }
    Ok(findings)
}

pub fn iid_and_entropy(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let (files, nibbles) = (plan.size("files tested for IID")?, plan.size("nibbles tested for IID")?);
    let counted = plan.size("files counted")?;
    let row = |&label: &&str| {
        let file = |index: u64, bits| lab.stream(label, &format!("file {index}"), bits);
        let passes = |index| {
            let params = json!({"seed": lab.seed_for(&format!("shuffles {index}"))});
            lab.call("sp800-90b/iid", params, &file(index, 4 * nibbles.here), "/iid")
                .map(|iid: bool| u64::from(iid))
        };
        let passed = (0..files.here).into_par_iter().map(passes).sum::<Outcome<u64>>()?;
        let bits = plan.here(if label == MISCALIBRATED {
            "bits counted in a MIS file"
        } else {
            "bits counted in a file"
        })?;
        let (mut entropy, mut error) = (0.0, 0.0);
        for index in 0..counted.here {
            let found: Frequencies = lab.call("sp800-90b/frequencies", json!({}), &file(index, bits), "")?;
            entropy += found.entropy.h_min / counted.here as f64;
            error = found.entropy.h_min_error;
        }
        let error = error * (1.0 / counted.here as f64 + 1.0 / counted.published as f64).sqrt();
        Ok([
            ("IID files", Measure::passes(passed, files.here, files.published, nibbles.is_scaled())),
            ("min-entropy", Measure::sampled(entropy, error)),
        ])
    };
    let mut findings = Findings::default();
    for (label, row) in plan.labels.iter().zip(plan.labels.par_iter().map(row).collect::<Outcome<Vec<_>>>()?)
    {
        findings.add(label, row);
    }
    Ok(findings)
}
