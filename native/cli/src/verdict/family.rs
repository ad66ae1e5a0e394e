//! A command with every process that it starts.

use std::{io, process::Command};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Dropping it stops them all.
pub struct Family(Box<dyn ChildWrapper>);

impl Family {
    pub fn start(command: Command) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        orphans::adopt();
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }

    /// Whether the command itself has ended, whatever its children do.
    pub fn head_has_ended(&mut self) -> io::Result<bool> {
        Ok(self.0.inner_mut().try_wait()?.is_some())
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // This fails when nobody is left.
        _ = self.0.start_kill();
        #[cfg(target_os = "linux")]
        orphans::stop();
    }
}

/// A process can leave its group. Linux can hand it to us when its parent dies.
#[cfg(target_os = "linux")]
mod orphans {
    use std::fs;

    use nix::{
        sys::{
            prctl::set_child_subreaper,
            signal::{Signal, kill},
            wait::waitpid,
        },
        unistd::Pid,
    };

    pub fn adopt() {
        // Where a sandbox refuses this, the process group is still stopped.
        _ = set_child_subreaper(true);
    }

    /// Stops our children, generation by generation.
    pub fn stop() {
        let stopped = |&child: &Pid| kill(child, Signal::SIGKILL).and_then(|()| waitpid(child, None)).is_ok();
        while children().filter(stopped).count() > 0 {}
    }

    fn children() -> impl Iterator<Item = Pid> {
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            // The line reads "id (name) state parent …", and the name can hold anything.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
            let parent: u32 = after_name.split_whitespace().nth(1)?.parse().ok()?;
            (parent == std::process::id()).then(|| Pid::from_raw(id))
        })
    }
}
