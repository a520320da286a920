//! The thesis's protocol for one set of files (section 3.4), with failures counted as its Tables 3.1 and B.2 do.

use entrospec_core::capture::Capture;
use entrospec_core::count::Count;
use entrospec_core::record::Results;
use entrospec_core::record::sp800_22::Analysis;
use entrospec_core::record::testu01::{self as record, Grade, Statistic};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::grades::{Failures, marginal_limits, of_set};
use crate::procedure::require;
use crate::testu01::{Battery, Run, Store};
use crate::{Capability, Implementation, Procedure, ProcedureError, sp800_22};

/// The thesis's SP 800-22 reads no more of a file.
const SEQUENCES: u64 = 2000;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Params {
    /// The input is cut into this many files.
    files: u8,
    /// A multiple of 32, from 10^6 to 2^31.
    file_bits: Count,
}

/// By the p-values that NIST's tool and TestU01 print.
#[derive(Deserialize, Serialize)]
pub struct GradedSet {
    pub files: Vec<FileFailures>,
    pub crush: Share,
    pub alphabit: Share,
    pub grade: Grade,
    pub discarded: bool,
}

#[derive(Deserialize, Serialize)]
pub struct FileFailures {
    /// SP 800-22's rows whose pass count is beyond the marginal band.
    pub bad: Share,
    /// Its other flagged rows.
    pub marginal: Share,
    pub rabbit: Share,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Share {
    pub failures: u64,
    /// The rows or statistics that ran.
    pub of: u64,
}

impl Share {
    fn of_battery(results: &record::Results) -> Self {
        let Failures { marginal, bad } = Failures::of_battery(results, Statistic::published_tail);
        let printed = results.statistics().filter(|statistic| statistic.p.is_some()).count();
        let halted = results.runs().filter(|run| run.failure.is_some()).count();
        Self { failures: marginal + bad, of: (printed + halted) as u64 }
    }
}

/// `shelf` finds a battery by its name.
pub fn protocol_procedure(
    shelf: impl Fn(&str) -> Result<Battery, String> + Send + Sync + 'static,
) -> Procedure {
    Procedure::on_input(
        "grade/protocol",
        "The thesis's four batteries on a set of files: their failures, and the set's grade",
        Some(Capability::TestU01),
        move |params: Params, input, implementation: &Implementation| {
            grade(params, input, implementation, |name, store| {
                let battery = shelf(name).map_err(ProcedureError::Parameter)?;
                match Run::new(&battery, implementation).on_store(store, &|_| ())?.results {
                    Results::TestU01(results) => Ok(results),
                    _ => unreachable!("a battery gives its own results"),
                }
            })
        },
    )
}

fn grade(
    Params { files, file_bits: Count(file_bits) }: Params,
    mut input: Capture,
    implementation: &Implementation,
    battery: impl Fn(&str, &Store) -> Result<record::Results, ProcedureError>,
) -> Result<GradedSet, ProcedureError> {
    require(files > 0, "a set has at least one file")?;
    let fits = (1_000_000..=1 << 31).contains(&file_bits) && file_bits.is_multiple_of(32);
    require(fits, "file_bits is a multiple of 32, from 10^6 to 2^31")?;
    let needs_bits = u64::from(files) * file_bits;
    let (mut set, mut swapped_set, mut failures) = (Store::default(), Store::default(), Vec::new());
    for _ in 0..files {
        let mut bytes = input.read_bits(file_bits as usize)?.to_bytes();
        if input.position() < (failures.len() as u64 + 1) * file_bits {
            return Err(ProcedureError::InsufficientData { needs_bits, has_bits: input.position() });
        }
        let open = |bytes: Vec<u8>| Capture::from_packed("file", std::io::Cursor::new(bytes), file_bits, 8);
        let keep = |bytes| Store::of(&mut open(bytes), u64::MAX, |_| ());
        let [bad, marginal] = flagged_rows(open(bytes.clone()), implementation)?;
        let file = keep(bytes.clone())?;
        failures.push(FileFailures { bad, marginal, rabbit: Share::of_battery(&battery("rabbit", &file)?) });
        set.extend(&file);
        // The thesis's Crush reads little-endian words.
        bytes.chunks_exact_mut(4).for_each(<[u8]>::reverse);
        swapped_set.extend(&keep(bytes)?);
    }
    let (crush, alphabit) = (battery("crush", &swapped_set)?, battery("alphabit", &set)?);
    let grade = of_set(&crush, &alphabit).expect("Alphabit runs on 10^6 bits").published_grade;
    Ok(GradedSet {
        files: failures,
        crush: Share::of_battery(&crush),
        alphabit: Share::of_battery(&alphabit),
        grade,
        discarded: grade == Grade::Discarded,
    })
}

/// The bad rows of SP 800-22's table, then the marginal ones.
fn flagged_rows(mut file: Capture, implementation: &Implementation) -> Result<[Share; 2], ProcedureError> {
    let battery =
        sp800_22::Battery::new(sp800_22::Params { sequences: Some(SEQUENCES), ..Default::default() });
    let Results::Sp800_22(results) = battery.run(&mut file, implementation, &mut |_| ())?.results else {
        unreachable!("a battery gives its own results")
    };
    let rows: Vec<&Analysis> =
        results.table.iter().map(|row| &row.published).filter(|row| row.total > 0).collect();
    let is_bad = |row: &Analysis| {
        let (fewest, most) = marginal_limits(row.total);
        !(fewest..=most).contains(&row.passed)
    };
    Ok([true, false].map(|bad| {
        let flagged =
            rows.iter().filter(|row| (row.proportion_flag || row.uniformity_flag) && is_bad(row) == bad);
        Share { failures: flagged.count() as u64, of: rows.len() as u64 }
    }))
}
