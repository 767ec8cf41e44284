//! What a problem offers for explaining a wrong answer.

use crate::grid::{Dir, Grid};
use crate::lang::{Lang, Text, tr};
use crate::scene::Trace;
use crate::schema::Answer;

/// With the defaults, a failure is still shrunk.
pub(crate) trait Diagnose {
    fn variations(&self) -> Box<dyn Variations + '_> {
        Box::new(NoVariations)
    }

    /// What can be measured of a case and its right run: the same features, in the same order, for every case.
    fn features(&self, _: &Grid) -> Vec<Feature> {
        Vec::new()
    }

    /// A way to get `got` that differs from the right run in one thing, or else what was missed.
    fn departure(&self, _: &Grid, _got: Answer, _: Lang) -> Option<Departure> {
        None
    }
}

/// A misreading of the rules that has a name.
pub(crate) struct Mistake {
    pub id: &'static str,
    pub what: Text,
    pub fix: Text,
    /// A small input that shows it, for [`super::written_cases`].
    pub example: &'static str,
}

/// One of the forms that a mistake takes.
#[derive(Clone, Copy)]
pub(crate) struct Variant {
    pub mistake: &'static Mistake,
    pub parameter: Parameter,
    /// It can change an answer only where the case's first feature goes above this.
    pub only_above: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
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
                Some(tr!(lang, "예: 탐색 순서가 {order}일 때", "for example with the order {order}"))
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
    /// A noun, and each value that it takes in the run.
    Numbers(Text, Vec<u64>),
    /// A clause, and whether it holds.
    Holds(Text, bool),
}

pub(crate) struct Departure {
    pub sentence: String,
    /// The run that gives the program's answer, where there is one to show.
    pub trace: Option<Trace>,
}
