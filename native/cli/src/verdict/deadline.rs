//! Runs a test command until it ends or its time is up.

use std::{
    ffi::{OsStr, OsString},
    io,
    process::{Command, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use mutcrap_formats::go;

use super::{Watcher, family::Family};
use crate::{Error, Exit};

const POLL: Duration = Duration::from_millis(5);
/// How long to wait for the output to close, should a process that cannot be stopped hold it open.
const GRACE: Duration = Duration::from_secs(5);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn run(program: &OsStr, arguments: &[OsString], time: Duration, watcher: Watcher) -> Result<Exit, Error> {
    let name = program.display().to_string();
    let failed = |cause| Error::Run { program: name.clone(), cause };
    // The command has a process group of its own, which a Ctrl-C would not reach.
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other).map_err(failed)?;
    let (output, pipe) = io::pipe().map_err(failed)?;
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::null()).stdout(pipe.try_clone().map_err(failed)?).stderr(pipe);
    let mut family = Family::start(command).map_err(failed)?;
    let started = Instant::now();

    let watcher = Arc::new(Mutex::new(watcher));
    let (sender, closed) = mpsc::channel();
    let shared = Arc::clone(&watcher);
    thread::spawn(move || {
        sender.send(go::read(output, |line| shared.lock().unwrap_or_else(PoisonError::into_inner).take(line)))
    });

    let mut read = None;
    let late = loop {
        read = read.or_else(|| closed.try_recv().ok());
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Ok(Exit::Interrupted);
        } else if family.head_has_ended().map_err(failed)? || matches!(read, Some(Err(_))) {
            break false;
        } else if started.elapsed() >= time {
            break true;
        }
        thread::sleep(POLL);
    };
    drop(family);
    if let Some(Err(cause)) = read.or_else(|| closed.recv_timeout(GRACE).ok()) {
        return Err(Error::Stream { name: format!("the output of {name}"), cause });
    }
    let mut watcher = watcher.lock().unwrap_or_else(PoisonError::into_inner);
    if late {
        watcher.add_marker();
    }
    watcher.end()
}
