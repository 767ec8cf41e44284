//! A problem's id or title among the words of a name. `미로 탈출` and `아기 상어 2` hold a title, yet are other problems.

use super::name::{Name, Script, Word};
use super::problems::{Known, Problems};
use super::vocabulary;
use std::ops::Range;

/// The problems of the longest title that the name has, unless the words beside it make another title of it.
///
/// `people` are the words of the folders above, among which the member's name may be.
pub(super) fn find<'a>(name: &Name, people: &[Name], problems: &'a Problems) -> Option<&'a [usize]> {
    let found = name.phrases().filter(|(_, text)| !problems.named(text).is_empty());
    // `아기상어 (2)` is a copy's name, but `N과 M (2)` is a title.
    let ends_in_brackets = |range: &Range<usize>| range.len() > 1 && name.words[range.end - 1].gap == Some('(');
    let (range, text) = found.max_by_key(|(range, text)| (!ends_in_brackets(range), text.len()))?;
    let script = if text.is_ascii() { Script::Latin } else { Script::Other };
    let others = name.words[..range.start].iter().chain(&name.words[range.end..]);
    // Latin letters beside a Korean title are initials or a technique.
    let mut alike = others.filter(|word| word.script == script || word.script == Script::Other);
    (alike.all(|word| says_nothing(word, people)) && !has_sequel_number(name, &range)).then(|| problems.named(&text))
}

pub(super) fn says_nothing(word: &Word, people: &[Name]) -> bool {
    word.is_plain()
        || vocabulary::is_unit(&word.text)
        || vocabulary::is_like_a_person(&word.text)
        || people.iter().any(|folder| folder.folded() == word.text)
}

/// `연구소 2` is another problem and `lab1` is homework, where `연구소_1` and `연구소 (2)` are tries at this one.
fn has_sequel_number(name: &Name, title: &Range<usize>) -> bool {
    let is_counted = name.words.get(title.end + 1).is_some_and(|word| vocabulary::is_unit(&word.text));
    name.words.get(title.end).is_some_and(|next| {
        let first = if name.words[title.start].script == Script::Latin { 0 } else { 2 };
        let is_small = next.number().is_some_and(|number| (first..100).contains(&number) && next.text.len() <= 2)
            || ["ii", "iii", "iv"].contains(&&*next.text);
        is_small && next.gap != Some('(') && !is_counted
    })
}

/// Whether the name has one of the problem's titles, whatever else it has.
pub(super) fn is_in(name: &Name, known: &Known) -> bool {
    name.phrases().any(|(_, text)| known.names.contains(&text))
}

/// Whether the name has Korean words, and they share no two syllables with the problem's title.
pub(super) fn is_about_another(name: &Name, people: &[Name], known: &Known) -> bool {
    let mut words =
        name.words.iter().filter(|word| word.script == Script::Other && !says_nothing(word, people)).peekable();
    let is_shared = |word: &Word| {
        let letters: Vec<char> = word.text.chars().collect();
        let mut pairs = letters.windows(2.min(letters.len())).map(String::from_iter);
        pairs.any(|pair| known.names.iter().any(|title| title.contains(&pair)))
    };
    words.peek().is_some() && known.names.iter().any(|title| !title.is_ascii()) && !words.any(is_shared)
}
