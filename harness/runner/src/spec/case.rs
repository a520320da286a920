//! A case that is ready to run, and the checks that turn a written one into it.

use std::sync::Arc;

use entrospec_core::count::write_out_counts;
use entrospec_procedures::Procedure;
use serde_json::{Map, Value};

use super::expect::{Expectation, Fault, Misprints};
use super::files::SpecFile;
use super::format::{CaseSpec, ExpectFile, Group, Refusal, Tier, VariantSpec};
use super::input::{Input, InputSpec};
use super::{Catalogue, nearest};

const MAX_EXPECT_FILE_BYTES: u64 = 16 << 20;

pub struct Case {
    pub id: String,
    pub section: String,
    pub file: String,
    pub cite: String,
    pub provenance: Option<String>,
    pub tier: Tier,
    pub call: Call,
    pub expected: Expected,
    pub erratum: Option<Erratum>,
    pub false_alarm: Option<f64>,
    pub rejects: Vec<(String, Call)>,
}

/// What an implementation is asked.
pub struct Call {
    pub procedure: Arc<Procedure>,
    pub params: Value,
    pub input: Option<Input>,
}

pub enum Expected {
    Values(Expectation),
    Refusal(Refusal),
}

pub struct Erratum {
    pub misprints: Misprints,
    pub why: String,
}

impl Case {
    /// Why it cannot run, where it needs a public file that is not at hand.
    pub fn missing_sample(&self) -> Option<String> {
        let mut calls = std::iter::once(&self.call).chain(self.rejects.iter().map(|(_, call)| call));
        calls.find_map(|call| call.input.as_ref()?.missing_sample())
    }
}

fn fault(field: &str, cause: impl ToString) -> Fault {
    (vec![field.into()], cause.to_string())
}

fn under(fields: &[&str]) -> impl Fn(Fault) -> Fault {
    move |(path, cause)| (fields.iter().map(ToString::to_string).chain(path).collect(), cause)
}

pub(super) struct Resolver<'a> {
    pub catalogue: &'a Catalogue,
    pub file: &'a SpecFile,
    pub group: &'a Group,
}

impl Resolver<'_> {
    pub fn case(&self, spec: &CaseSpec) -> Result<Case, Fault> {
        let group = self.group;
        if spec.id.is_empty() || spec.id.chars().any(|letter| letter.is_whitespace() || letter.is_control()) {
            return Err(fault("id", "an id is one word, such as rct/cutoff-h4"));
        }
        let procedure = self.procedure(spec)?;
        let call = self.call(procedure, spec.params.clone(), spec.input.clone())?;
        let (expected, file_provenance) = self.expected(spec)?;
        let mut case = Case {
            id: spec.id.clone(),
            section: group.section.as_ref().unwrap_or(&self.file.stem).clone(),
            file: self.file.name.clone(),
            cite: self.cite(spec),
            provenance: spec.provenance.clone().or(file_provenance).or_else(|| group.provenance.clone()),
            tier: spec.tier.or(group.tier).unwrap_or_default(),
            erratum: None,
            false_alarm: false_alarm(spec)?,
            rejects: Vec::new(),
            call,
            expected,
        };
        let Expected::Values(expectation) = &case.expected else {
            return if spec.erratum.is_some() || !spec.rejects.is_empty() {
                Err(fault("refuses", "`erratum` and `rejects` need expected values, and a refusal has none"))
            } else {
                Ok(case)
            };
        };
        if let Some(erratum) = &spec.erratum {
            let misprints =
                expectation.misprints(&erratum.printed).map_err(|cause| fault("erratum", cause))?;
            case.erratum = Some(Erratum { misprints, why: erratum.why.clone() });
        }
        for (name, variant) in &spec.rejects {
            let call = self.variant(procedure, spec, variant).map_err(under(&["rejects", name]))?;
            case.rejects.push((name.clone(), call));
        }
        Ok(case)
    }

    fn cite(&self, spec: &CaseSpec) -> String {
        let [own, shared] = [&spec.cite, &self.group.cite].map(|cite| cite.clone().unwrap_or_default());
        let parts: Vec<String> = own.doc.or(shared.doc).into_iter().chain(own.at.or(shared.at)).collect();
        parts.join(", ")
    }

    fn procedure(&self, spec: &CaseSpec) -> Result<&Arc<Procedure>, Fault> {
        let name = spec.procedure.as_ref().or(self.group.procedure.as_ref());
        let name = name.ok_or_else(|| fault("procedure", "the case names no `procedure`"))?;
        self.catalogue.procedure(name).ok_or_else(|| {
            let known = self.catalogue.procedures.iter().map(|procedure| procedure.name);
            fault("procedure", format!("unknown procedure `{name}`{}", nearest(name, known)))
        })
    }

    fn call(
        &self,
        procedure: &Arc<Procedure>,
        params: Map<String, Value>,
        input: Option<InputSpec>,
    ) -> Result<Call, Fault> {
        let mut params = Value::Object(params);
        if procedure.check_params(&params).is_err() {
            write_out_counts(&mut params);
        }
        procedure.check_params(&params).map_err(|(path, cause)| {
            let name = path.last().map(|name| format!(" `{name}`")).unwrap_or_default();
            under(&["params"])((path, format!("parameter{name} of {}: {cause}", procedure.name)))
        })?;
        if input.is_some() != procedure.takes_input {
            let verb = if procedure.takes_input { "needs an" } else { "takes no" };
            return Err(fault("input", format!("{} {verb} `input`", procedure.name)));
        }
        let input = input.map(|input| input.resolve(self.file, self.catalogue));
        let input = input.transpose().map_err(|cause| fault("input", cause))?;
        Ok(Call { procedure: procedure.clone(), params, input })
    }

    fn variant(
        &self,
        procedure: &Arc<Procedure>,
        spec: &CaseSpec,
        variant: &VariantSpec,
    ) -> Result<Call, Fault> {
        if variant.params.is_empty() && variant.input.is_none() {
            return Err(fault("params", "a variant changes `params` or `input`"));
        }
        let params = spec.params.clone().into_iter().chain(variant.params.clone()).collect();
        let input = match (variant.input.clone(), spec.input.clone()) {
            (Some(changes), Some(input)) => Some(changes.over(input)),
            (changes, input) => changes.or(input),
        };
        self.call(procedure, params, input)
    }

    /// With the provenance that a file of expected values states.
    fn expected(&self, spec: &CaseSpec) -> Result<(Expected, Option<String>), Fault> {
        let tolerance = spec.tolerance.or(self.group.tolerance);
        match (&spec.expect, &spec.expect_file, spec.refuses) {
            (Some(values), None, None) => {
                Ok((Expected::Values(Expectation::new(values, tolerance).map_err(under(&["expect"]))?), None))
            }
            (None, Some(name), None) => {
                let in_file = |cause: String| fault("expect_file", format!("{name}: {cause}"));
                let stored = self.file.find(name, &self.catalogue.embedded).map_err(in_file)?;
                let text = stored.text(MAX_EXPECT_FILE_BYTES).map_err(in_file)?;
                let file: ExpectFile =
                    serde_json::from_str(&text).map_err(|error| in_file(error.to_string()))?;
                let expectation = Expectation::new(&file.expect, tolerance)
                    .map_err(|(path, cause)| in_file(format!("{}: {cause}", path.join("."))))?;
                Ok((Expected::Values(expectation), Some(file.provenance)))
            }
            (None, None, Some(refusal)) => Ok((Expected::Refusal(refusal), None)),
            _ => Err(fault("expect", "a case has exactly one of `expect`, `expect_file` and `refuses`")),
        }
    }
}

fn false_alarm(spec: &CaseSpec) -> Result<Option<f64>, Fault> {
    match spec.false_alarm.map(|rate| rate.0) {
        Some(rate) if rate <= 0.0 || rate >= 1.0 => Err(fault("false_alarm", "a rate lies between 0 and 1")),
        Some(_) if spec.rejects.is_empty() => {
            Err(fault("false_alarm", "a statistical case names the faulty variants that it `rejects`"))
        }
        rate => Ok(rate),
    }
}
