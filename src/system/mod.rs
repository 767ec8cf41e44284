//! Every system call that the standard library does not offer, in a version for each system.

#[cfg(unix)]
#[path = "unix/mod.rs"]
mod platform;
#[cfg(windows)]
#[path = "windows/mod.rs"]
mod platform;

pub(crate) use platform::process::{Group, adopt_orphans, kill_orphans, shell, shield_from_ctrl_c};
pub(crate) use platform::terminal::{discard_input, input_is_waiting};

use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A paste arrives in pieces; a pause this long means that it is over.
const PASTE_PAUSE: Duration = Duration::from_millis(60);

/// What a program and its children have used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub cpu: Duration,
    /// The peak, in bytes.
    pub memory: u64,
}

impl Usage {
    pub(crate) fn max(self, other: Usage) -> Usage {
        Usage { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Exit {
    Code(i32),
    BadMemoryAccess,
    Aborted,
    BadArithmetic,
    Signal(i32),
}
