//! The terminal on standard input.

use crate::system::PASTE_PAUSE;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::termios::{LocalModes, OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

pub(crate) fn input_is_waiting() -> bool {
    let stdin = std::io::stdin();
    let timeout = Timespec { tv_sec: 0, tv_nsec: PASTE_PAUSE.subsec_nanos().into() };
    poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&timeout)).is_ok_and(|ready| ready > 0)
}

/// Swallows the rest of a paste, and tells whether it held anything.
pub(crate) fn discard_input() -> bool {
    let stdin = std::io::stdin();
    let Ok(saved) = tcgetattr(&stdin) else { return false };
    // Line by line, a last line without its line end would stay behind for the shell.
    let mut by_byte = saved.clone();
    by_byte.local_modes.remove(LocalModes::ICANON);
    by_byte.special_codes[SpecialCodeIndex::VMIN] = 0;
    by_byte.special_codes[SpecialCodeIndex::VTIME] = 0;
    if tcsetattr(&stdin, OptionalActions::Now, &by_byte).is_err() {
        return false;
    }
    let (mut buffer, mut discarded) = ([0u8; 4096], false);
    while input_is_waiting() {
        let Ok(count @ 1..) = rustix::io::read(&stdin, &mut buffer) else { break };
        discarded |= buffer[..count].iter().any(|&byte| byte > b' ');
    }
    let _ = tcsetattr(&stdin, OptionalActions::Now, &saved);
    discarded
}
