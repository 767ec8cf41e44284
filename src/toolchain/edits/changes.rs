//! An edited source as changes to the lines of the user's own file.

use crate::toolchain::source::Source;
use crate::toolchain::tree::Tree;
use similar::{Algorithm, DiffTag, capture_diff_slices};

/// One whole line, and what stands in its place: nothing, a line, or several.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Change {
    pub line: usize,
    pub before: String,
    pub after: String,
}

impl Source {
    pub(crate) fn changes(&self, edited: &Tree) -> Vec<Change> {
        let [shown, old, new] = [&self.shown, &self.text, &edited.text].map(|text| text.lines().collect::<Vec<_>>());
        let mut places: Vec<Vec<String>> = shown.iter().map(|&line| vec![line.to_owned()]).collect();
        places.resize(old.len(), Vec::new());
        for step in capture_diff_slices(Algorithm::Myers, &old, &new) {
            let (tag, gone, come) = step.as_tag_tuple();
            let mut come = new[come].iter().map(|&line| line.to_owned());
            match tag {
                DiffTag::Equal => {}
                DiffTag::Insert => {
                    let added: Vec<String> = come.collect();
                    let depth = |line: &str| line.len() - line.trim_start().len();
                    let leads = |next: &&str| !next.trim().is_empty() && depth(next) >= depth(&added[0]);
                    match gone.start.checked_sub(1).filter(|_| !old.get(gone.start).is_some_and(leads)) {
                        Some(above) => places[above].extend(added),
                        None => places
                            .iter_mut()
                            .skip(gone.start)
                            .take(1)
                            .for_each(|below| drop(below.splice(0..0, added.clone()))),
                    }
                }
                DiffTag::Delete | DiffTag::Replace => {
                    for index in gone.clone() {
                        let own = shown.get(index).copied().unwrap_or_default();
                        places[index] = Vec::from_iter(come.next().map(|line| as_shown(own, old[index], &line)));
                    }
                    places[gone.end - 1].extend(come);
                }
            }
        }
        let lines = (1..).zip(shown).zip(places);
        let changes =
            lines.map(|((line, before), after)| Change { line, before: before.into(), after: after.join("\n") });
        changes.filter(|change| change.before != change.after).collect()
    }
}

/// The copy that is built may spell the end of a line otherwise, such as a comment in CP949. The user's stays.
fn as_shown(shown: &str, old: &str, new: &str) -> String {
    let same: usize =
        shown.chars().zip(old.chars()).take_while(|(one, other)| one == other).map(|(c, _)| c.len_utf8()).sum();
    new.strip_suffix(&old[same..]).map_or_else(|| new.to_owned(), |start| format!("{start}{}", &shown[same..]))
}
