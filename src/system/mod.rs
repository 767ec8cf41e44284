//! Every system call that the standard library does not offer, in a version for each system.

#[cfg(unix)]
#[path = "unix/mod.rs"]
mod platform;
#[cfg(windows)]
#[path = "windows/mod.rs"]
mod platform;

pub(crate) use platform::terminal::{discard_input, input_is_waiting};

/// A paste arrives in pieces; a pause this long means that it is over.
const PASTE_PAUSE: std::time::Duration = std::time::Duration::from_millis(60);
