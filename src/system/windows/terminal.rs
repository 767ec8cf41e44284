//! The console on standard input.

use crate::system::PASTE_PAUSE;
use std::os::windows::io::AsRawHandle;
use windows_sys::Win32::System::Console::{FlushConsoleInputBuffer, INPUT_RECORD, KEY_EVENT, PeekConsoleInputW};

pub(crate) fn input_is_waiting() -> bool {
    std::thread::sleep(PASTE_PAUSE);
    let (mut records, mut count) = ([INPUT_RECORD::default(); 64], 0);
    // SAFETY: the call writes at most `records.len()` records, and their number.
    let peeked = unsafe {
        PeekConsoleInputW(std::io::stdin().as_raw_handle(), records.as_mut_ptr(), records.len() as u32, &mut count)
    };
    // Releasing Enter is an event too, so only typed characters count.
    let is_typed = |record: &INPUT_RECORD| {
        // SAFETY: the event type says which member of the union is set.
        u32::from(record.EventType) == KEY_EVENT
            && unsafe { record.Event.KeyEvent.bKeyDown != 0 && record.Event.KeyEvent.uChar.UnicodeChar > 0x20 }
    };
    peeked != 0 && records.iter().take(count as usize).any(is_typed)
}

/// Swallows the rest of a paste, and tells whether it held anything.
pub(crate) fn discard_input() -> bool {
    let mut discarded = false;
    // SAFETY: the call takes only a handle, and fails on one that is no console.
    while input_is_waiting() && unsafe { FlushConsoleInputBuffer(std::io::stdin().as_raw_handle()) } != 0 {
        discarded = true;
    }
    discarded
}
