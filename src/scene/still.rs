//! The frames that the views without motion draw: one for each event.

use super::frame::Role;
use super::{Frame, Scene};
use crate::lang::{Lang, count};

#[derive(Clone, Copy)]
pub(super) struct Still {
    /// The index of the event.
    pub number: usize,
    /// The frame that gives the caption, the marks and the routes.
    pub told: usize,
    /// The frame that gives the tiles and the sprites: the same one, or where a walk sets off.
    pub shown: usize,
}

impl Scene {
    pub(super) fn stills(&self) -> Vec<Still> {
        let mut stills = Vec::<Still>::new();
        for (told, frame) in self.frames.iter().enumerate().filter(|(_, frame)| frame.role != Role::Step) {
            let shown = stills.last().filter(|_| frame.role == Role::Arrival).map_or(told, |before| before.told);
            stills.push(Still { number: stills.len(), told, shown });
        }
        stills
    }
}

impl Still {
    pub(super) fn frames(self, scene: &Scene) -> (&Frame, &Frame) {
        (&scene.frames[self.shown], &scene.frames[self.told])
    }

    /// "3초" or "0-3 seconds".
    pub(super) fn span(self, scene: &Scene, lang: Lang) -> String {
        let (shown, told) = self.frames(scene);
        count(lang, range(shown.time, lang.pick("~", "-"), told.time), scene.style.time_unit)
    }

    /// "size 2→3, fuel 15", with the given arrow.
    pub(super) fn gauges(self, scene: &Scene, arrow: &str, lang: Lang) -> String {
        let (shown, told) = self.frames(scene);
        let gauges = told.gauges.iter().map(|&(word, name, value)| {
            let before = shown.gauges.iter().find(|gauge| gauge.0 == word).map_or(value, |gauge| gauge.2);
            format!("{} {}", name.get(lang), range(before, arrow, value))
        });
        gauges.collect::<Vec<_>>().join(", ")
    }
}

fn range<T: PartialEq + std::fmt::Display>(from: T, between: &str, to: T) -> String {
    if from == to { to.to_string() } else { format!("{from}{between}{to}") }
}
