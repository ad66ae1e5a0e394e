//! The bridge's operations on bytes, without JNI.

use std::{collections::BTreeMap, io::Read, path::PathBuf, sync::Mutex};

use mutcrap_engine::{Goal, Request, Session};
use mutcrap_rules::{Text, report::ModuleNote, settings::RawSettings};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::wire::{self, WireError};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The user's to mend.
    #[error(transparent)]
    Engine(#[from] mutcrap_engine::Error),
    #[error("mutcrap's native library received a damaged message: {0}")]
    Wire(#[from] WireError),
    #[error("mutcrap's native library could not reach the JVM: {0}")]
    Jni(#[from] jni::errors::Error),
    #[error("this run has finished, or an earlier call on it failed")]
    Spent,
    #[error("mutcrap's native library panicked: {0}")]
    Panic(String),
}

/// What a handle points to. After any failure it is spent, so that a run which lost a block can never be stored.
pub struct Run(Mutex<Option<Session>>);

impl Run {
    pub fn open(message: &[u8]) -> Result<Self, Failure> {
        Ok(Self(Mutex::new(Some(Session::open(wire::decode(message)?)?))))
    }

    fn with<T>(&self, operation: impl FnOnce(&mut Session) -> Result<T, Failure>) -> Result<T, Failure> {
        let mut slot = self.0.lock().map_err(|_| Failure::Spent)?;
        let mut session = slot.take().ok_or(Failure::Spent)?;
        let result = operation(&mut session)?;
        *slot = Some(session);
        Ok(result)
    }

    pub fn add_methods(&self, message: &[u8]) -> Result<(), Failure> {
        self.with(|session| Ok(wire::decode(message).map(|methods| session.add_methods(methods))?))
    }

    pub fn add_block(&self, message: &[u8]) -> Result<(), Failure> {
        self.with(|session| {
            #[cfg(feature = "fault-injection")]
            assert!(!String::from_utf8_lossy(message).contains("injectedPanic"), "injected fault");
            Ok(wire::decode(message).map(|block| session.add_block(block))?)
        })
    }

    /// A question can list every mutant of a module, so it is streamed: a copy would be the run's largest allocation.
    pub fn ask(&self, message: impl Read, size: usize) -> Result<Vec<u8>, Failure> {
        self.with(|session| Ok(wire::encode(&session.ask(wire::decode_stream(message, size)?)?)?))
    }

    pub fn finish(&self, message: &[u8]) -> Result<(), Failure> {
        let session = self.0.lock().map_err(|_| Failure::Spent)?.take().ok_or(Failure::Spent)?;
        Ok(session.finish(wire::decode(message)?)?)
    }
}

/// A [`Request`], and what to conclude from. Serde's `flatten` would hide unknown and missing fields.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct VerdictRequest {
    root: PathBuf,
    out: PathBuf,
    goal: Goal,
    settings: RawSettings,
    modules: BTreeMap<Text, RawSettings>,
    skipped: Vec<ModuleNote>,
    unanalysed: Vec<ModuleNote>,
    all_modules: Vec<String>,
    renew_baseline: String,
    /// Stored runs.
    runs: Vec<PathBuf>,
    broken: Vec<ModuleNote>,
    /// Where the shard reports are that are to be merged in place of runs.
    shards: Option<Vec<PathBuf>>,
}

pub fn join(message: &[u8]) -> Result<Vec<u8>, Failure> {
    let VerdictRequest {
        root,
        out,
        goal,
        settings,
        modules,
        skipped,
        unanalysed,
        all_modules,
        renew_baseline,
        runs,
        broken,
        shards,
    } = wire::decode(message)?;
    let request = Request {
        root,
        out,
        goal,
        settings,
        modules,
        skipped,
        unanalysed,
        all_modules,
        renew_baseline,
        shared_out: false,
    };
    let conclusion = match shards {
        Some(reports) => mutcrap_engine::merge(&request, &reports)?,
        None => mutcrap_engine::conclude_stored(&request, &runs, broken)?,
    };
    Ok(wire::encode(&conclusion)?)
}
