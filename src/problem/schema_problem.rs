//! A problem whose input a schema describes. One function gives its answers, its replays and its mistakes.

use super::{About, Lesson, Mistake, Shape, Suite, WrongProgram, any_shape};
use crate::lang::Lang;
use crate::paste::Reading;
use crate::rng::Rng;
use crate::scene::{Recorder, Style, TooLarge, Trace};
use crate::schema::{Answer, Case, Output, Schema};
use std::ops::RangeInclusive;

/// A shape is drawn again until its case is within the limits. The tests show that far fewer draws do.
const MOST_DRAWS: usize = 10_000;

pub(crate) struct SchemaProblem {
    pub about: About,
    pub schema: &'static Schema,
    pub lesson: Lesson,
    pub style: &'static Style,
    pub rules: &'static dyn Run,
    /// The first is the most general, and comes in every size that the contest has.
    pub shapes: &'static [Shape<Case>],
    /// Up to this side, even a wasteful program that ends at all is done at once. 0 if there is no such side.
    pub small_side: usize,
    pub suite: fn(&mut Suite),
}

/// What a run of the rules comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Number(i64),
    Numbers(Vec<i64>),
    NoWay,
    /// Only mistaken rules give this.
    Endless,
}

/// `Rules` holds the decisions in which programs go wrong.
pub(crate) struct Rulebook<Rules: 'static> {
    pub right: Rules,
    /// It must end quickly and not panic, for any readable case and with any two mistakes made.
    pub run: fn(&Rules, &Case, &mut Recorder) -> Outcome,
    pub variations: &'static [Variation<Rules>],
}

pub(crate) struct Variation<Rules: 'static> {
    pub mistake: Mistake,
    /// Each form that the mistake takes. The first is the one that its example and its edits show.
    pub forms: &'static [fn(&mut Rules)],
    /// The replacements that write the mistake into the Python model.
    pub edits: &'static [(&'static str, &'static str)],
}

/// A [`Rulebook`] without its type.
pub(crate) trait Run: Sync {
    /// The mistake of each form.
    fn forms(&'static self) -> Vec<&'static Mistake>;

    /// `chosen` are indices into the forms.
    fn run(&self, chosen: &[usize], case: &Case, recorder: &mut Recorder) -> Outcome;

    fn wrong_programs(&self) -> Vec<WrongProgram>;
}

impl<Rules: Copy + Sync> Run for Rulebook<Rules> {
    fn forms(&'static self) -> Vec<&'static Mistake> {
        self.variations.iter().flat_map(|variation| variation.forms.iter().map(|_| &variation.mistake)).collect()
    }

    fn run(&self, chosen: &[usize], case: &Case, recorder: &mut Recorder) -> Outcome {
        let (mut rules, forms) = (self.right, || self.variations.iter().flat_map(|variation| variation.forms));
        chosen.iter().filter_map(|&index| forms().nth(index)).for_each(|change| change(&mut rules));
        (self.run)(&rules, case, recorder)
    }

    fn wrong_programs(&self) -> Vec<WrongProgram> {
        self.variations.iter().map(|variation| WrongProgram::new(variation.mistake.id, variation.edits)).collect()
    }
}

impl Outcome {
    pub(crate) fn answer(&self) -> Answer {
        match self {
            Self::Number(number) => u64::try_from(*number).ok(),
            Self::Numbers(numbers) => u64::try_from(*numbers.first()?).ok(),
            Self::NoWay | Self::Endless => None,
        }
    }
}

impl SchemaProblem {
    pub(crate) fn solve(&self, case: &Case) -> Outcome {
        self.run(&[], case)
    }

    pub(crate) fn run(&self, chosen: &[usize], case: &Case) -> Outcome {
        self.rules.run(chosen, case, &mut { Recorder::OFF })
    }

    pub(crate) fn trace(&self, chosen: &[usize], case: &Case, lang: Lang) -> Result<Trace, TooLarge> {
        let mut recorder = Recorder::new(self.style, case.board.rows(), case.board.cols(), lang);
        let outcome = self.rules.run(chosen, case, &mut recorder);
        Ok(Trace::of_scene(recorder.finish()?, outcome.answer()))
    }

    /// The contest's output, with its line end.
    pub(crate) fn output(&self, outcome: &Outcome) -> String {
        match (outcome, self.schema.output) {
            (Outcome::Number(number), _) => format!("{number}\n"),
            (Outcome::Numbers(numbers), _) => numbers.iter().map(|number| format!("{number}\n")).collect(),
            (Outcome::NoWay, Output::NumberOr(none)) => format!("{none}\n"),
            (Outcome::NoWay | Outcome::Endless, _) => String::new(),
        }
    }

    /// A case that is written in the source as its input is, with `/` between the lines.
    pub(crate) fn written(&self, text: &str) -> Option<Case> {
        let reading = Reading::new(self.schema, text.replace('/', "\n").as_bytes(), None, false);
        debug_assert!(reading.is_ok(), "{} cannot read {text}: {:?}", self.about.id, reading.err());
        reading.ok()?.inputs.pop().map(|entry| entry.case)
    }

    pub(crate) fn sizes(&self) -> RangeInclusive<usize> {
        self.shapes[0].sizes.clone()
    }

    /// A case of this making that is within the limits.
    pub(crate) fn draw(&self, make: impl Fn(&mut Rng, usize) -> Case, size: usize, rng: &mut Rng) -> Case {
        let valid = (0..MOST_DRAWS).map(|_| make(rng, size)).find(|case| self.schema.allows(case));
        valid.unwrap_or_else(|| make(rng, size))
    }

    pub(crate) fn any_case(&self, shapes: &[Shape<Case>], sizes: &RangeInclusive<usize>, rng: &mut Rng) -> Case {
        let (shape, size) = any_shape(shapes, sizes, rng);
        self.draw(shape.make, size, rng)
    }
}
