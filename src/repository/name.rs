//! The name of a file or a folder, as words.

use super::vocabulary::{self, HOME, Site};
use std::ffi::OsStr;
use std::ops::Range;
use unicode_normalization::UnicodeNormalization;

/// No title has more words.
const MOST_WORDS: usize = 16;
/// Korean is often written without spaces, so these are split from the start and from the end of a word.
const PREFIXES: [&str; 3] = ["백준", "프로그래머스", "코드트리"];
const SUFFIXES: [&str; 3] = ["풀이", "복습", "문제"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Script {
    Digits,
    Latin,
    /// Hangul, nearly always.
    Other,
}

pub(super) struct Word {
    /// In lower case.
    pub text: String,
    pub script: Script,
    /// The sign right before it, or `None` where it follows another word directly.
    pub gap: Option<char>,
}

pub(super) struct Name {
    pub words: Vec<Word>,
}

/// Hangul in whole syllables, which macOS takes apart.
pub(super) fn composed(text: impl AsRef<OsStr>) -> String {
    text.as_ref().to_string_lossy().nfc().collect()
}

impl Word {
    pub(super) fn number(&self) -> Option<u32> {
        self.text.parse().ok()
    }

    pub(super) fn is_plain(&self) -> bool {
        self.script == Script::Digits || vocabulary::is_plain(&self.text)
    }
}

impl Name {
    /// Splits at signs, between scripts, and before a capital. BaekjoonHub's wide signs and thin spaces become plain ones.
    pub(super) fn new(name: &str) -> Self {
        let (mut words, mut before) = (Vec::<Word>::new(), ' ');
        for c in name.nfkc() {
            let script = match c {
                '0'..='9' => Some(Script::Digits),
                _ if c.is_ascii_alphabetic() => Some(Script::Latin),
                _ => c.is_alphanumeric().then_some(Script::Other),
            };
            let gap = Some(before).filter(|before| !before.is_alphanumeric());
            let starts_a_word = gap.is_some() || before.is_lowercase() && c.is_uppercase();
            match (script, words.last_mut()) {
                (None, _) => {}
                (Some(script), Some(word)) if script == word.script && !starts_a_word => {
                    word.text.extend(c.to_lowercase())
                }
                (Some(script), _) => words.push(Word { text: c.to_lowercase().collect(), script, gap }),
            }
            before = c;
        }
        let mut name = Self { words: Vec::new() };
        words.into_iter().for_each(|word| name.push(word));
        name
    }

    fn push(&mut self, Word { text, script, gap }: Word) {
        let counter = self.words.last().filter(|last| last.script == Script::Digits && gap.is_none()).map(|_| "번");
        let prefix = PREFIXES.into_iter().chain(counter).find(|prefix| text.starts_with(prefix)).unwrap_or_default();
        let rest = &text[prefix.len()..];
        let suffix = SUFFIXES.into_iter().find(|suffix| rest.ends_with(suffix)).unwrap_or_default();
        let parts = [prefix, &rest[..rest.len() - suffix.len()], suffix].into_iter().filter(|part| !part.is_empty());
        let gaps = [gap].into_iter().chain(std::iter::repeat(None));
        self.words.extend(parts.zip(gaps).map(|(text, gap)| Word { text: text.to_owned(), script, gap }));
    }

    /// All of its words as one, in which form titles are compared.
    pub(super) fn folded(&self) -> String {
        self.words.iter().map(|word| &*word.text).collect()
    }

    /// Each run of words, folded.
    pub(super) fn phrases(&self) -> impl Iterator<Item = (Range<usize>, String)> {
        (0..self.words.len()).flat_map(|start| {
            self.words[start..].iter().take(MOST_WORDS).zip(start + 1..).scan(
                String::new(),
                move |text, (word, end)| {
                    *text += &word.text;
                    Some((start..end, text.clone()))
                },
            )
        })
    }

    /// A name that has both the home site and another is about the home site, as `BOJ_15998_카카오머니` is.
    pub(super) fn site(&self) -> Option<Site> {
        let short = self.phrases().filter(|(range, _)| range.len() <= 3);
        let named = short.filter_map(|(_, text)| Site::named(&text));
        let abbreviated = self.words.iter().enumerate().filter_map(|(at, word)| {
            let is_before_number = self.words.get(at + 1).is_some_and(|next| next.number() >= Some(100));
            Site::abbreviated(&word.text).filter(|_| is_before_number || at == 0 && word.text.len() > 1)
        });
        named.chain(abbreviated).min_by_key(|&site| site != HOME)
    }

    pub(super) fn is_plain(&self) -> bool {
        self.words.iter().all(Word::is_plain)
    }

    pub(super) fn has(&self, is_wanted: fn(&str) -> bool) -> bool {
        self.words.iter().any(|word| is_wanted(&word.text))
    }
}
