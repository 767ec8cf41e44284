//! macOS: the processes of a group, from libproc.

use crate::system::Usage;
use rustix::process::Pid;

/// Memory only: while a program runs, its CPU time is left to the kernel's own limit.
pub(super) fn usage(leader: Pid) -> Usage {
    let mut pids = [0 as libc::pid_t; 256];
    // SAFETY: the call writes at most the given number of bytes to `pids`.
    unsafe { libc::proc_listpgrppids(leader.as_raw_pid(), pids.as_mut_ptr().cast(), size_of_val(&pids) as i32) };
    let resident = |&pid: &libc::pid_t| {
        // SAFETY: the struct is plain numbers, and is the one that this flavour fills. A failed call leaves it zero.
        unsafe {
            let mut info: libc::rusage_info_v2 = std::mem::zeroed();
            libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V2, (&raw mut info).cast());
            info.ri_resident_size
        }
    };
    Usage { memory: pids.iter().filter(|&&pid| pid > 0).map(resident).sum(), ..Usage::default() }
}

/// macOS cannot adopt descendants, so one that leaves its process group is out of reach.
pub(crate) fn adopt_orphans() {}

pub(crate) fn kill_orphans() {}
