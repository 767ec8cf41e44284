//! macOS: the processes of a group, from libproc.

use crate::system::Usage;
use rustix::process::Pid;
use std::time::Duration;

unsafe extern "C" {
    /// The nanoseconds in a tick of the kernel's clock, as a fraction.
    safe fn mach_timebase_info(fraction: &mut [u32; 2]) -> libc::c_int;
}

pub(super) fn usage(leader: Pid) -> Usage {
    let mut pids = [0 as libc::pid_t; 256];
    // SAFETY: the call writes at most the given number of bytes to `pids`.
    unsafe { libc::proc_listpgrppids(leader.as_raw_pid(), pids.as_mut_ptr().cast(), size_of_val(&pids) as i32) };
    let info = |&pid: &libc::pid_t| {
        // SAFETY: the struct is plain numbers, and is the one that this flavour fills. A failed call leaves it zero.
        unsafe {
            let mut info: libc::rusage_info_v2 = std::mem::zeroed();
            libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V2, (&raw mut info).cast());
            info
        }
    };
    let (mut ticks, mut memory, mut tick) = (0, 0, [1, 1]);
    for info in pids.iter().filter(|&&pid| pid > 0).map(info) {
        ticks += info.ri_user_time + info.ri_system_time;
        memory += info.ri_resident_size;
    }
    mach_timebase_info(&mut tick);
    Usage { cpu: Duration::from_nanos(ticks) * tick[0] / tick[1].max(1), memory }
}

/// macOS cannot adopt descendants, so one that leaves its process group is out of reach.
pub(crate) fn adopt_orphans() {}

pub(crate) fn kill_orphans() {}
