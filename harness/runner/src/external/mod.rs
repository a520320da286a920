//! Someone else's implementation, as a subprocess that speaks the protocol of `docs/protocol.md`.

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use entrospec_core::record::bench::Measurement;
use entrospec_core::record::conformance::Identity;
use serde::Serialize;
use serde_json::Value;

mod cleanup;
mod os;
mod output;
mod process;
pub mod protocol;
mod serve;
mod stage;

pub use cleanup::clean_up_on_interrupt;
pub use output::Output;
pub use serve::serve;

use cleanup::Folder;
use process::{Framing, Process};
use protocol::{Handshake, Hello, InputFile, Reply, Request, VERSION};

use crate::spec::Call;
use crate::subject::{Answer, Subject};

#[derive(Clone, Copy)]
pub struct Timeouts {
    pub handshake: Duration,
    pub case: Duration,
}

pub struct Adapter {
    /// Declared before `scratch`, so that the process ends before its folder goes.
    session: Mutex<Session>,
    scratch: Folder,
    words: Vec<String>,
    /// The user's command line. A built-in implementation has none.
    command: Option<String>,
    timeouts: Timeouts,
    handshake: Handshake,
}

#[derive(Default)]
struct Session {
    process: Option<Process>,
    requests: u64,
}

impl Adapter {
    /// Starts a user's command line in the shell.
    pub fn start(command: &str, timeouts: Timeouts) -> Result<Self, String> {
        Self::start_words(os::in_shell(command), Some(command.into()), timeouts)
    }

    /// Starts a program that serves a built-in implementation.
    pub fn start_own(program: &Path, args: &[&str], timeouts: Timeouts) -> Result<Self, String> {
        let program = program.to_string_lossy();
        let words = [program.as_ref()].into_iter().chain(args.iter().copied()).map(Into::into).collect();
        Self::start_words(words, None, timeouts)
    }

    fn start_words(words: Vec<String>, command: Option<String>, timeouts: Timeouts) -> Result<Self, String> {
        let scratch = Folder::new().map_err(|error| format!("cannot make a temporary folder: {error}"))?;
        let (process, handshake) = greet(&words, &scratch, timeouts)
            .map_err(|cause| format!("`{}`: {cause}", command.as_ref().unwrap_or(&words[0])))?;
        let session = Mutex::new(Session { process: Some(process), requests: 0 });
        Ok(Self { session, scratch, words, command, timeouts, handshake })
    }

    /// Asks for something that is no spec case, with bytes for its input.
    pub fn request(&self, procedure: &str, params: Value, bytes: Option<&[u8]>) -> Answer {
        let mut session = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        let path = self.scratch.path().join("input.bin");
        if let Some(Err(error)) = bytes.map(|bytes| std::fs::write(&path, bytes)) {
            return Answer::Error(format!("cannot write {}: {error}", path.display()));
        }
        let input = bytes.map(|bytes| InputFile { path, bits: 8 * bytes.len() as u64, sample_bits: 8 });
        let request = Request { id: 1, procedure: procedure.into(), params, input, threads: None };
        self.converse(&mut session, request).unwrap_or_else(Answer::Error)
    }

    /// Ends the process, if there is one. The next call starts another.
    pub(crate) fn rest(&mut self) {
        let session = self.session.get_mut().unwrap_or_else(PoisonError::into_inner);
        if let Some(process) = session.process.take() {
            process.finish();
        }
    }

    /// Writes the input's file, which lasts until the next call is staged. An error is the call's answer.
    pub(crate) fn stage(&self, call: &Call) -> Result<Staged, Answer> {
        let name = call.procedure.name;
        if !self.handshake.offers(name) {
            return Err(Answer::Unsupported(format!("it does not offer {name}")));
        }
        let path = self.scratch.path().join("input.bin");
        let input =
            call.input.as_ref().map(|input| stage::write_input(input, self.handshake.input_form, &path));
        let params = stage::plain_params(call);
        Ok(Staged(Request {
            id: 1,
            procedure: name.into(),
            params,
            input: input.transpose()?,
            threads: None,
        }))
    }

    /// Answers in a process of its own, timed from its start to its end unless it times its own tool.
    pub(crate) fn time(&self, staged: &mut Staged, threads: usize) -> Result<(Answer, Measurement), String> {
        staged.0.threads = Some(threads);
        let (start, cpu_before) = (Instant::now(), os::children_cpu_seconds());
        let (mut process, _) = greet(&self.words, &self.scratch, self.timeouts)?;
        let line = process.ask(&to_line(&staged.0)?, self.timeouts.case)?;
        process.finish();
        let seconds = start.elapsed().as_secs_f64();
        let cpu_seconds = os::children_cpu_seconds().zip(cpu_before).map(|(after, before)| after - before);
        let reply = Reply::read(&line, staged.0.id)?;
        let cost = reply.cost;
        if cost.seconds.is_some_and(|stated| stated <= 0.0 || stated > seconds) {
            return Err(format!("it states a time that is not within the {seconds:.3} s of its process"));
        }
        let measurement = Measurement {
            seconds: cost.seconds.unwrap_or(seconds),
            cpu_seconds: if cost.seconds.is_some() { cost.cpu_seconds } else { cpu_seconds },
            peak_bytes: cost.peak_bytes,
            self_timed: cost.seconds.is_some(),
        };
        Ok((reply.answer(), measurement))
    }

    fn converse(&self, session: &mut Session, mut request: Request) -> Result<Answer, String> {
        let mut process = match session.process.take() {
            Some(process) => process,
            None => greet(&self.words, &self.scratch, self.timeouts)?.0,
        };
        session.requests += 1;
        request.id = session.requests;
        let reply = Reply::read(&process.ask(&to_line(&request)?, self.timeouts.case)?, request.id)?;
        // Only a process that kept to the protocol is used again.
        session.process = Some(process);
        Ok(reply.answer())
    }
}

pub(crate) struct Staged(Request);

impl Drop for Adapter {
    fn drop(&mut self) {
        self.rest();
    }
}

impl Subject for Adapter {
    fn identity(&self) -> Identity {
        let Handshake { name, version, decimals, .. } = &self.handshake;
        Identity {
            name: name.clone(),
            version: version.clone(),
            command: self.command.clone(),
            decimals: *decimals,
        }
    }

    fn answer(&self, call: &Call) -> Answer {
        let mut session = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        match self.stage(call) {
            Ok(staged) => self.converse(&mut session, staged.0).unwrap_or_else(Answer::Error),
            Err(answer) => answer,
        }
    }

    fn answers_in_turn(&self) -> bool {
        true
    }

    fn known_failure(&self, id: &str) -> Option<&str> {
        self.handshake.known_failure(id)
    }
}

fn greet(words: &[String], scratch: &Folder, timeouts: Timeouts) -> Result<(Process, Handshake), String> {
    let attempt = || {
        let mut process = Process::spawn(words, scratch.path(), Framing::Lines)?;
        let line = process.ask(&to_line(&Hello { protocol: VERSION })?, timeouts.handshake)?;
        Ok::<_, String>((process, Handshake::read(&line)?))
    };
    attempt().map_err(|cause| format!("no handshake: {cause}"))
}

fn to_line(message: &impl Serialize) -> Result<String, String> {
    serde_json::to_string(message).map_err(|error| error.to_string())
}
