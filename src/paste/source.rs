//! A sliding window over the input's bytes, with UTF-16 turned into UTF-8 on the way in.

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE};
use std::io::{self, Read};

const READ_SIZE: usize = 64 << 10;
/// The window slides once it is this long. Until then the reader can start over.
const WINDOW: usize = 384 << 10;
/// What a slide keeps, so that an error can still show a line that was already read.
const KEPT: usize = 32 << 10;

pub(super) struct Source<R> {
    reader: R,
    buffer: Vec<u8>,
    /// The input's offset of `buffer[0]`.
    start: u64,
    filled: usize,
    ended: bool,
    utf16: Option<Decoder>,
    /// A failed read ends the input; whoever uses the bytes must look here.
    pub failure: Option<io::Error>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(reader: R) -> Self {
        Self { reader, buffer: Vec::new(), start: 0, filled: 0, ended: false, utf16: None, failure: None }
    }

    /// Reads the first bytes and tells whether they are UTF-16.
    pub(super) fn detect_utf16(&mut self) -> bool {
        while self.filled < 2 && self.fill() {}
        let Some(encoding) = utf16_encoding(&self.buffer[..self.filled]) else { return false };
        self.utf16 = Some(encoding.new_decoder_with_bom_removal());
        self.decode_from(0);
        true
    }

    /// The bytes already read from `offset` on; none if the window has slid past it.
    pub(super) fn from(&self, offset: u64) -> &[u8] {
        let index = offset.checked_sub(self.start);
        index.and_then(|index| self.buffer.get(index as usize..self.filled)).unwrap_or_default()
    }

    pub(super) fn holds(&self, offset: u64) -> bool {
        offset >= self.start
    }

    /// Waits for more bytes. False at the end of the input.
    pub(super) fn fill(&mut self) -> bool {
        if self.ended {
            return false;
        }
        if self.filled >= WINDOW {
            self.buffer.copy_within(self.filled - KEPT..self.filled, 0);
            self.start += (self.filled - KEPT) as u64;
            self.filled = KEPT;
        }
        // The buffer grows only when it is full, so that a small input touches little memory.
        if self.filled == self.buffer.len() {
            self.buffer.resize(self.filled + self.filled.clamp(4096, READ_SIZE), 0);
        }
        let (before, end) = (self.filled, self.buffer.len().min(self.filled + READ_SIZE));
        match self.reader.read(&mut self.buffer[before..end]) {
            Ok(0) => self.ended = true,
            Ok(count) => self.filled += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => (self.ended, self.failure) = (true, Some(error)),
        }
        self.decode_from(before);
        !self.ended || self.filled > before
    }

    fn decode_from(&mut self, index: usize) {
        let Some(decoder) = &mut self.utf16 else { return };
        let raw = &self.buffer[index..self.filled];
        let mut text = String::with_capacity(2 * raw.len() + 16);
        let _ = decoder.decode_to_string(raw, &mut text, self.ended);
        self.buffer.splice(index..self.filled, text.bytes());
        self.filled = index + text.len();
        self.buffer.truncate(self.filled);
    }
}

/// Without a byte-order mark, UTF-16 shows in the zero half of its digits.
fn utf16_encoding(head: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return (encoding != encoding_rs::UTF_8).then_some(encoding);
    }
    if !head.contains(&0) {
        return None;
    }
    let units = head.as_chunks::<2>().0;
    let mostly = |ascii: fn(&[u8; 2]) -> bool| 2 * units.iter().filter(|unit| ascii(unit)).count() > units.len();
    if mostly(|unit| matches!(unit, [1..=127, 0] | [0x10..=0x19, 0xff])) {
        Some(UTF_16LE)
    } else {
        mostly(|unit| matches!(unit, [0, 1..=127] | [0xff, 0x10..=0x19])).then_some(UTF_16BE)
    }
}
