//! Which variation of the rules behaves as the program does. A wrong name is worse than none.

use super::evidence::{Evidence, Got, Seen};
use crate::judge::{Trial, Verdict};
use crate::problem::{Mistakes, Parameter, Variant};
use std::cmp::Reverse;
use std::collections::HashSet;

/// The failures that a variation must reproduce before it is named, or only hinted at.
const ENOUGH_TO_NAME: usize = 3;
const ENOUGH_TO_HINT: usize = 8;
/// The different outputs that it must reproduce, if the program passes no run at all.
const ENOUGH_OUTPUTS: usize = 10;
/// Many faults make a program run for ever, and only the runs that end tell them apart.
pub(super) const ENOUGH_ENDED: usize = 20;
/// Guesses are sifted on the cases up to this many cells, and only the best is checked on all.
const LIGHT: usize = 400;
/// The cheapest failures are used for sifting however large they are.
const ALWAYS_SIFTED: usize = 2;
/// A variant is a guess only if it reproduces one of so many of the cheapest failures.
const FIRST_FAILURES: usize = 40;
/// A guess is dropped once the runs that contradict it outnumber those that it explains by more than this.
const TOLERATED_CONTRADICTIONS: usize = 6;
/// A contradiction costs a guess so many explained failures in the ranking.
const CONTRADICTION_WEIGHT: usize = 2;
/// A guess that explains only part needs so many explained failures for each contradiction, and for each refutation.
const EXPLAINED_PER_CONTRADICTION: f64 = 1.5;
const EXPLAINED_PER_REFUTATION: usize = 12;
/// Partners are sought for so many of the best guesses, and so many kept for each.
const PAIRED_GUESSES: usize = 24;
const PARTNERS_KEPT: usize = 8;
/// So many of the best suspects get inputs chosen for them.
pub(super) const LEADING: usize = 3;

pub(super) enum Match {
    /// The chosen variants reproduce every run. `variants` holds what is certain of them.
    Whole { chosen: Vec<usize>, variants: Vec<Variant>, runs: usize },
    /// One variant reproduces most failures and the one shown, though not `other`.
    Part { chosen: Vec<usize>, variant: Variant, other: Option<Box<Trial>> },
}

struct Guess {
    chosen: Vec<usize>,
    /// The failures that the guess reproduces.
    explained: usize,
    /// The runs where it errs but the program does something else, and those of them that the program passed.
    contradicted: usize,
    refuted: usize,
    /// The failures on which the guess would be right.
    missed: usize,
}

impl Guess {
    fn is_whole(&self) -> bool {
        self.contradicted + self.missed == 0
    }

    /// A second fault often changes a wrong answer again, but seldom back to the right one.
    fn is_likely_part(&self) -> bool {
        self.chosen.len() == 1
            && self.explained as f64 >= EXPLAINED_PER_CONTRADICTION * self.contradicted as f64
            && self.explained >= EXPLAINED_PER_REFUTATION * self.refuted
    }
}

fn ids(mistakes: &dyn Mistakes, chosen: &[usize]) -> Vec<&'static str> {
    let mut ids: Vec<_> = chosen.iter().map(|&index| mistakes.variants()[index].mistake.id).collect();
    ids.sort_unstable();
    ids
}

fn reproduces(mistakes: &dyn Mistakes, chosen: &[usize], seen: &Seen) -> bool {
    seen.got.matches(&mistakes.predict(chosen, &seen.trial.input))
}

/// The guesses that are worth testing, the best of each set of ids, best first.
pub(super) fn suspects(mistakes: &dyn Mistakes, evidence: &Evidence) -> Vec<Vec<usize>> {
    let mut named = HashSet::new();
    guesses(mistakes, evidence)
        .into_iter()
        .map(|guess| guess.chosen)
        .filter(|chosen| named.insert(ids(mistakes, chosen)))
        .collect()
}

/// Single variants that reproduce some failure, and pairs that reproduce all. Best first.
fn guesses(mistakes: &dyn Mistakes, evidence: &Evidence) -> Vec<Guess> {
    let is_light = |seen: &Seen| seen.trial.input.size.cells <= LIGHT;
    let failures: Vec<&Seen> = evidence
        .failures()
        .enumerate()
        .filter(|&(rank, seen)| rank < ALWAYS_SIFTED || is_light(seen))
        .map(|(_, seen)| seen)
        .collect();
    let passes = || evidence.all().iter().filter(|seen| seen.trial.passed() && is_light(seen));
    let variants = mistakes.variants();
    let mut guesses: Vec<Guess> = Vec::new();
    for index in (0..variants.len())
        .filter(|&index| failures.iter().take(FIRST_FAILURES).any(|seen| reproduces(mistakes, &[index], seen)))
    {
        let mut guess = Guess { chosen: vec![index], explained: 0, refuted: 0, contradicted: 0, missed: 0 };
        let is_plausible = failures.iter().copied().chain(passes()).all(|seen| {
            let predicted = mistakes.predict(&guess.chosen, &seen.trial.input);
            match (predicted.as_ref() != Some(&seen.right), seen.got.matches(&predicted)) {
                (true, true) => guess.explained += 1,
                (true, false) => {
                    guess.contradicted += 1;
                    guess.refuted += usize::from(seen.trial.passed());
                }
                (false, false) => guess.missed += 1,
                (false, true) => {}
            }
            guess.contradicted <= TOLERATED_CONTRADICTIONS + guess.explained
        });
        guesses.extend(is_plausible.then_some(guess));
    }
    guesses.sort_by_key(|guess| {
        (!guess.is_whole(), Reverse(guess.explained.saturating_sub(CONTRADICTION_WEIGHT * guess.contradicted)))
    });
    if !guesses.first().is_some_and(Guess::is_whole) {
        let go_together = |a: Variant, b: Variant| a.mistake.id != b.mistake.id && a.parameter.goes_with(b.parameter);
        let mut pairs = Vec::new();
        for first in guesses.iter().take(PAIRED_GUESSES).map(|guess| guess.chosen[0]) {
            // What the first leaves unexplained refutes most partners at once.
            let mut telling = failures.clone();
            telling.sort_by_cached_key(|seen| reproduces(mistakes, &[first], seen));
            let partners = (0..variants.len())
                .filter(|&second| go_together(variants[first], variants[second]))
                .map(|second| vec![first, second]);
            let whole = partners
                .filter(|pair| telling.iter().copied().chain(passes()).all(|seen| reproduces(mistakes, pair, seen)));
            pairs.extend(whole.take(PARTNERS_KEPT).map(|chosen| Guess {
                chosen,
                explained: failures.len(),
                refuted: 0,
                contradicted: 0,
                missed: 0,
            }));
        }
        guesses.splice(0..0, pairs);
    }
    guesses
}

/// `shown` is the failure that the report shows.
pub(super) fn conclude(mistakes: &dyn Mistakes, evidence: &Evidence, shown: &Trial) -> Option<Match> {
    let failures = evidence.failures().count();
    let fails_all = failures == evidence.all().len();
    let outputs: HashSet<&Got> = evidence.failures().map(|seen| &seen.got).collect();
    // A program that fails everything with a few stock answers, or that hardly ever ends, matches too much.
    if fails_all && outputs.len() < ENOUGH_OUTPUTS || evidence.ended() < evidence.all().len().min(ENOUGH_ENDED) {
        return None;
    }
    // The inputs on which a mistake never ends may be just those on which a right program is slow.
    if evidence.shows_only_slowness() {
        return None;
    }
    let guesses = guesses(mistakes, evidence);
    let fits_all = |guess: &&Guess| evidence.all().iter().all(|seen| reproduces(mistakes, &guess.chosen, seen));
    let mut whole: Vec<&Guess> = Vec::new();
    for guess in guesses.iter().filter(|guess| guess.is_whole()) {
        // Two guesses with the same ids are enough to show that their forms are uncertain.
        let mut alike = whole.iter().filter(|other| ids(mistakes, &other.chosen) == ids(mistakes, &guess.chosen));
        let differs = |other: &&Guess| other.chosen.iter().any(|index| !guess.chosen.contains(index));
        let is_new = alike.next().is_none_or(differs) && alike.next().is_none();
        whole.extend(Some(guess).filter(|guess| is_new && fits_all(guess)));
    }
    if let Some(best) = whole.first().filter(|_| failures >= ENOUGH_TO_NAME) {
        let variants: Vec<Variant> = best.chosen.iter().filter_map(|&index| shared(mistakes, index, &whole)).collect();
        let runs = evidence.all().len();
        return (!variants.is_empty()).then(|| Match::Whole { chosen: best.chosen.clone(), variants, runs });
    }
    if fails_all || !mistakes.allows_guesses() {
        return None;
    }
    part(mistakes, evidence, shown, &guesses)
}

/// Where no case told two guesses apart, only what they share is certain: the mistake, and perhaps its form.
fn shared(mistakes: &dyn Mistakes, index: usize, guesses: &[&Guess]) -> Option<Variant> {
    let variant = mistakes.variants()[index];
    let has_form = guesses.iter().all(|guess| guess.chosen.contains(&index));
    let has_mistake = guesses.iter().all(|guess| ids(mistakes, &guess.chosen).contains(&variant.mistake.id));
    has_mistake.then_some(Variant { parameter: if has_form { variant.parameter } else { Parameter::None }, ..variant })
}

fn part(mistakes: &dyn Mistakes, evidence: &Evidence, shown: &Trial, guesses: &[Guess]) -> Option<Match> {
    let best = guesses.iter().find(|guess| guess.is_likely_part())?;
    let (explained, others): (Vec<&Seen>, Vec<&Seen>) =
        evidence.failures().partition(|seen| reproduces(mistakes, &best.chosen, seen));
    // A program that gives up with one stock answer, or never ends, agrees with any mistake that does so too.
    let is_stock = |got: &Got| {
        *got == Got::NoEnd
            || 2 * others.iter().filter(|seen| seen.got == *got).count() > others.len().max(explained.len())
    };
    let fair = |failures: &[&Seen]| failures.iter().filter(|seen| !seen.is_edit).count();
    let fits = explained.iter().filter(|seen| !is_stock(&seen.got)).count() >= ENOUGH_TO_HINT
        && explained.len() > others.len()
        && fair(&explained) > fair(&others)
        && explained.iter().any(|seen| seen.trial.input == shown.input);
    // A run that ended is surer proof than one that was stopped early, and one where the mistake does no harm is plainer.
    let other = others.iter().min_by_key(|seen| {
        let is_mixed = mistakes.predict(&best.chosen, &seen.trial.input).as_ref() != Some(&seen.right);
        (seen.trial.verdict == Verdict::TimeLimit, is_mixed, seen.trial.input.size.cells)
    });
    fits.then(|| Match::Part {
        chosen: best.chosen.clone(),
        // Another fault can tip the balance between two forms.
        variant: Variant { parameter: Parameter::None, ..mistakes.variants()[best.chosen[0]] },
        other: other.map(|seen| Box::new(seen.trial.clone())),
    })
}

impl Match {
    pub(super) fn chosen(&self) -> &[usize] {
        let (Self::Whole { chosen, .. } | Self::Part { chosen, .. }) = self;
        chosen
    }

    pub(super) fn ids(&self) -> Vec<&'static str> {
        let variants = match self {
            Self::Whole { variants, .. } => &variants[..],
            Self::Part { variant, .. } => std::slice::from_ref(variant),
        };
        let mut ids: Vec<_> = variants.iter().map(|variant| variant.mistake.id).collect();
        ids.sort_unstable();
        ids
    }
}
