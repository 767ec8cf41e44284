//! What a problem offers for explaining a wrong answer.

use crate::grid::{Dir, Grid};
use crate::lang::{Lang, Text, tr};
use crate::scene::Trace;
use crate::schema::Answer;
use std::fmt;
use std::sync::Arc;

/// A problem's mistakes and features. One that has none still gets its failures shrunk.
pub(crate) trait Diagnose {
    fn variations(&'static self) -> Box<dyn Variations> {
        Box::new(NoVariations)
    }

    /// What can be measured of a case and its right run: the same features, in the same order, for every case.
    fn features(&self, _: &Grid) -> Vec<Feature> {
        Vec::new()
    }

    /// The ways to get `got` that differ from the right run in one step, or else a fact that shows `got` to be wrong.
    fn departures(&'static self, _: &Grid, _got: Answer) -> Vec<Arc<dyn Departure>> {
        Vec::new()
    }
}

/// A misreading of the rules that has a name.
#[derive(Debug)]
pub(crate) struct Mistake {
    pub id: &'static str,
    /// What such a program does. Many different faults can do the same, so it says nothing of the code.
    pub what: Text,
    /// What to check, as a possible cause.
    pub fix: Text,
    /// A small input that shows the mistake, written as an [`super::Example`] is.
    pub example: &'static str,
}

/// One of the forms that a mistake takes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Variant {
    pub mistake: &'static Mistake,
    pub parameter: Parameter,
    /// The variant can change an answer only beyond this bound, so that other cases need no run.
    pub only_above: Option<Bound>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bound {
    /// The name of one of the problem's features.
    pub feature: Text,
    pub value: u64,
}

impl Bound {
    pub(crate) fn is_exceeded(self, case: &[Feature]) -> bool {
        case.iter().any(|feature| {
            matches!(feature, Feature::Numbers(name, values) if *name == self.feature && values.iter().any(|&value| value > self.value))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parameter {
    None,
    Form(Text),
    /// The number goes in place of the text's `{}`.
    Limit(Text, usize),
    /// The order of the search, and whether going straight on is tried before it.
    Order([Dir; 4], bool),
}

impl Parameter {
    pub(crate) fn describe(self, lang: Lang) -> Option<String> {
        match self {
            Self::None => None,
            Self::Form(form) => Some(form.get(lang).to_owned()),
            Self::Limit(words, limit) => Some(words.get(lang).replace("{}", &limit.to_string())),
            Self::Order(order, straight_first) => {
                let first = straight_first.then_some(lang.pick("직진", "straight on"));
                let order = first.into_iter().chain(order.map(|dir| dir.name(lang))).collect::<Vec<_>>().join(", ");
                Some(tr!(lang, "{order} 순서로 탐색할 때처럼", "as a search in the order {order} would"))
            }
        }
    }

    /// A program searches in one order, whatever its mistakes.
    pub(crate) fn goes_with(self, other: Self) -> bool {
        !matches!((self, other), (Self::Order(..), Self::Order(..))) || self == other
    }
}

/// A problem's rules with some of its variants made in them. `chosen` are indices into the variants.
pub(crate) trait Variations: Sync {
    fn variants(&self) -> &[Variant];

    /// The answers to one input file, or `None` if the run never ends.
    fn run(&self, chosen: &[usize], cases: &[Grid]) -> Option<Vec<Answer>>;

    /// The run of the last case, after the others.
    fn trace(&self, chosen: &[usize], cases: &[Grid], lang: Lang) -> Option<Trace>;
}

struct NoVariations;

impl Variations for NoVariations {
    fn variants(&self) -> &[Variant] {
        &[]
    }

    fn run(&self, _: &[usize], _: &[Grid]) -> Option<Vec<Answer>> {
        None
    }

    fn trace(&self, _: &[usize], _: &[Grid], _: Lang) -> Option<Trace> {
        None
    }
}

/// The variants of one kind of rules, each with the edit that makes it.
pub(crate) struct Catalogue<Rules> {
    right: Rules,
    pub variants: Vec<Variant>,
    edits: Vec<Edit<Rules>>,
}

type Edit<Rules> = Box<dyn Fn(&mut Rules) + Sync>;

impl<Rules: Copy> Catalogue<Rules> {
    pub(crate) fn new(right: Rules) -> Self {
        Self { right, variants: Vec::new(), edits: Vec::new() }
    }

    pub(crate) fn add(
        &mut self,
        mistake: &'static Mistake,
        parameter: Parameter,
        edit: impl Fn(&mut Rules) + Sync + 'static,
    ) -> &mut Variant {
        let index = self.variants.len();
        self.edits.push(Box::new(edit));
        self.variants.push(Variant { mistake, parameter, only_above: None });
        &mut self.variants[index]
    }

    pub(crate) fn rules(&self, chosen: &[usize]) -> Rules {
        let mut rules = self.right;
        chosen.iter().for_each(|&index| self.edits[index](&mut rules));
        rules
    }
}

pub(crate) enum Feature {
    /// The subject of a sentence, in Korean with its particle, and each value that it takes in the run.
    Numbers(Text, Vec<u64>),
    /// A clause, and whether it holds.
    Holds(Text, bool),
}

/// One difference from the right run of a case.
pub(crate) trait Departure: Send + Sync {
    fn describe(&self, lang: Lang) -> String;

    /// The kind of step that it guesses at, or `None` if it states a fact about the case.
    fn guess(&self) -> Option<&'static str>;

    /// The run that gives the program's answer, where there is one to show.
    fn trace(&self, _: Lang) -> Option<Trace> {
        None
    }
}

impl fmt::Debug for dyn Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Lang::En))
    }
}
