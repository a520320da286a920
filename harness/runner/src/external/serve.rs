//! A built-in implementation as an adapter, so that a benchmark can time it as a whole process.

use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;

use entrospec_core::capture::{Capture, Format, MAX_SAMPLE_BITS, ReadOptions};
use entrospec_procedures::Procedure;
use serde::Serialize;

use super::os;
use super::protocol::{
    Cost, Handshake, Hello, InputFile, InputForm, MAX_LINE_BYTES, Reply, Request, VERSION,
};
use crate::subject::{Answer, BuiltIn, Subject};

/// Answers requests until `input` ends.
pub fn serve(
    subject: &BuiltIn,
    procedures: &[Arc<Procedure>],
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut lines = std::iter::from_fn(|| next_line(&mut input).transpose());
    let Some(hello) = lines.next() else { return Ok(()) };
    serde_json::from_str::<Hello>(&hello?)?;
    let identity = subject.identity();
    let handshake = Handshake {
        protocol: VERSION,
        name: identity.name,
        version: identity.version,
        procedures: procedures.iter().map(|procedure| procedure.name.into()).collect(),
        known_failures: [].into(),
        decimals: None,
        input_form: InputForm::Packed,
    };
    send(&mut output, &handshake)?;
    for line in lines {
        let request: Request = serde_json::from_str(&line?)?;
        let procedure = procedures.iter().find(|procedure| procedure.name == request.procedure);
        let answer = match (procedure, request.input.as_ref().map(open).transpose()) {
            (None, _) => Answer::Unsupported(format!("unknown procedure `{}`", request.procedure)),
            (_, Err(cause)) => Answer::Error(format!("cannot read the input: {cause}")),
            (Some(procedure), Ok(input)) => subject.run(procedure, &request.params, input),
        };
        let cost = Cost { peak_bytes: os::own_peak_bytes(), ..Cost::default() };
        send(&mut output, &Reply::new(request.id, answer, cost))?;
    }
    Ok(())
}

fn next_line(input: impl BufRead) -> io::Result<Option<String>> {
    let mut line = String::new();
    if Read::take(input, MAX_LINE_BYTES + 1).read_line(&mut line)? as u64 > MAX_LINE_BYTES {
        let why = format!("it is longer than {} MiB", MAX_LINE_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::InvalidData, why));
    }
    Ok((!line.is_empty()).then_some(line))
}

fn open(input: &InputFile) -> io::Result<Capture> {
    if !(1..=MAX_SAMPLE_BITS).contains(&input.sample_bits) {
        return Err(io::Error::other(format!("a sample has 1 to {MAX_SAMPLE_BITS} bits")));
    }
    let file = File::open(&input.path)?;
    if input.bits == 0 || file.metadata()?.len() * 8 != input.bits {
        return Ok(Capture::from_packed("input", file, input.bits, input.sample_bits));
    }
    // Opened as a user's file is, so that a battery reads it in place.
    let (format, bits) = (Some(Format::Packed), Some(input.sample_bits));
    let options = ReadOptions { format, bits, unhashed: true, ..ReadOptions::default() };
    Capture::from_path(input.path.as_ref(), &options).map_err(io::Error::other)
}

fn send(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    writeln!(output, "{}", serde_json::to_string(message)?)?;
    output.flush()
}
