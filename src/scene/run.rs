//! A trace with the words and the legend that every view shares.

use super::trace::{Look, Mark, Narrate, Story, Trace};
use crate::lang::{Lang, Text, count, tr};

/// The largest grid and the longest run that a picture shows. No contest input is beyond them.
pub(crate) const LARGEST_DRAWN_SIDE: usize = 200;
pub(crate) const MOST_DRAWN_STEPS: u64 = 40_000;

/// A flag in a square of 100.
pub(super) const GOAL_ICON: &str = "M28 14h7v3h44l-11 16l11 16H35v38h-7Z";

/// One case's trace, and what is needed to tell it.
pub(crate) struct Run {
    pub title: Text,
    /// `None` for a recorded run.
    pub narrator: Option<&'static dyn Narrate>,
    pub case: u64,
    /// The title shows the case's number.
    pub is_numbered: bool,
    pub answer: String,
    pub trace: Trace,
}

impl Run {
    /// The only case of a problem that records its own frames.
    pub(crate) fn recorded(title: Text, answer: String, trace: Trace) -> Self {
        Self { title, narrator: None, case: 1, is_numbered: false, answer, trace }
    }

    pub(super) fn story(&self) -> &'static Story {
        const NONE: Text = Text("", "");
        const UNTOLD: Story = Story {
            actor: NONE,
            gauge: NONE,
            time_unit: NONE,
            search: NONE,
            looks: &[],
            marks: &[],
            actor_icon: "",
            piece_icon: "",
        };
        self.narrator.map_or(&UNTOLD, Narrate::story)
    }

    pub(super) fn title(&self, lang: Lang) -> String {
        let (title, case) = (self.title.get(lang), self.case);
        if self.is_numbered { format!("{title} #{case}") } else { title.to_owned() }
    }

    pub(super) fn summary(&self, lang: Lang) -> String {
        let grid = &self.trace.grid;
        tr!(
            lang,
            "{rows}x{cols}, 정답 {answer}",
            "{rows}x{cols}, answer {answer}",
            rows = grid.rows(),
            cols = grid.cols(),
            answer = self.answer
        )
    }

    /// "3초" or "0–3 seconds", for the events from `first` to `last`.
    pub(super) fn span(&self, first: usize, last: usize, lang: Lang) -> String {
        let (since, time) = (self.trace.since(first), self.trace.events[last].time);
        let unit = self.story().time_unit;
        if since == time {
            count(lang, time, unit)
        } else {
            count(lang, format!("{since}{}{time}", lang.pick('~', '-')), unit)
        }
    }

    /// The entries of the legend that this run needs.
    pub(super) fn legend(&self, lang: Lang) -> Vec<(Key, &'static str)> {
        let (story, trace) = (self.story(), &self.trace);
        let has_look = |look| trace.looks.contains(&look) || trace.changes.iter().any(|change| change.2 == look);
        let has_mark = |mark| trace.events.iter().flat_map(|event| &event.marks).any(|marked| marked.0 == mark);
        let mut legend = vec![(Key::Actor, story.actor.get(lang))];
        legend.extend(trace.goal.map(|_| (Key::Goal, lang.pick("도착점", "goal"))));
        legend.extend(
            story.looks.iter().filter(|entry| has_look(entry.0)).map(|entry| (Key::Look(entry.0), entry.1.get(lang))),
        );
        legend.extend(
            story.marks.iter().filter(|entry| has_mark(entry.0)).map(|entry| (Key::Mark(entry.0), entry.1.get(lang))),
        );
        legend
    }
}

#[derive(Clone, Copy)]
pub(super) enum Key {
    Actor,
    Goal,
    Look(Look),
    Mark(Mark),
}

impl Key {
    /// The key's name in style sheets and in the player.
    pub(super) fn class(self) -> &'static str {
        match self {
            Key::Actor => "actor",
            Key::Goal => "goal",
            Key::Look(Look::Plain) => "plain",
            Key::Look(Look::Target) => "target",
            Key::Look(Look::Passable) => "passable",
            Key::Look(Look::Wall) => "wall",
            Key::Mark(Mark::Chosen) => "chosen",
            Key::Mark(Mark::Rival) => "rival",
            Key::Mark(Mark::Cause) => "cause",
            Key::Mark(Mark::Reachable) => "reachable",
        }
    }
}
