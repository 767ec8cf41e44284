//! Linux: the processes of a group, from `/proc`.

use crate::system::Usage;
use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, wait, waitpid};
use std::time::Duration;

/// Places in `/proc/PID/stat`, counted from the field after the name.
const PARENT: usize = 1;
const CPU_TIMES: std::ops::Range<usize> = 11..15;
const RESIDENT_PAGES: usize = 21;

fn all() -> impl Iterator<Item = Pid> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
}

fn stat(pid: Pid) -> Option<Vec<u64>> {
    let bytes = std::fs::read(format!("/proc/{}/stat", pid.as_raw_pid())).ok()?;
    let fields = String::from_utf8_lossy(&bytes)
        .rsplit_once(')')?
        .1
        .split_whitespace()
        .map(|field| field.parse().unwrap_or(0))
        .collect::<Vec<u64>>();
    (fields.len() > RESIDENT_PAGES).then_some(fields)
}

pub(super) fn usage(leader: Pid) -> Usage {
    // SAFETY: the call takes and returns plain numbers. rustix's wrapper panics on the kernel's own threads, whose group is 0.
    let is_member = |pid: &Pid| unsafe { libc::getpgid(pid.as_raw_pid()) } == leader.as_raw_pid();
    let (mut ticks, mut pages) = (0, 0);
    for fields in all().filter(is_member).filter_map(stat) {
        ticks += fields[CPU_TIMES].iter().sum::<u64>();
        pages += fields[RESIDENT_PAGES];
    }
    Usage {
        cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        memory: pages * rustix::param::page_size() as u64,
    }
}

/// Makes this process the parent of any descendant that leaves its group and outlives its own parent.
pub(crate) fn adopt_orphans() {
    let _ = set_child_subreaper(Some(getpid()));
}

/// Ends every child of this process.
pub(crate) fn kill_orphans() {
    let is_child = |&pid: &Pid| stat(pid).is_some_and(|fields| fields[PARENT] == u64::from(std::process::id()));
    // An error means that there is no child, which is the usual case and needs no scan.
    while let Ok(reaped) = wait(WaitOptions::NOHANG) {
        let killed: Vec<Pid> = all().filter(is_child).filter(|&pid| kill_process(pid, Signal::KILL).is_ok()).collect();
        if killed.is_empty() && reaped.is_none() {
            return;
        }
        for pid in killed {
            let _ = waitpid(Some(pid), WaitOptions::empty());
        }
    }
}
