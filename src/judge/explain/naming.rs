//! Which variation of the rules behaves as the program does. A wrong name is worse than none.

use super::evidence::{Evidence, Got, Seen};
use crate::Grid;
use crate::judge::trial::{Trial, Verdict};
use crate::lang::{Lang, tr};
use crate::problem::{Variant, Variations};
use std::cmp::Reverse;
use std::collections::HashSet;

/// The failures that a variation must reproduce before it is named, or only hinted at.
const ENOUGH_TO_NAME: usize = 3;
const ENOUGH_TO_HINT: usize = 8;
/// Guesses are sifted on the cases up to this many cells, and only the best is checked on all.
const LIGHT: usize = 400;

pub(super) enum Finding {
    /// It reproduces every run.
    Whole {
        chosen: Vec<usize>,
        ids: Vec<&'static str>,
        runs: usize,
    },
    Part {
        chosen: Vec<usize>,
        explained: usize,
        failures: usize,
        other: Option<Box<Trial>>,
    },
}

struct Guess {
    chosen: Vec<usize>,
    /// The failures that it reproduces.
    explained: usize,
    /// The runs where it errs but the program does something else, and those of them that the program passed.
    contradicted: usize,
    refuted: usize,
    /// The failures where it is right.
    missed: usize,
}

impl Guess {
    fn is_whole(&self) -> bool {
        self.contradicted + self.missed == 0
    }

    /// A second fault often changes a wrong answer again, but seldom back to the right one.
    fn is_likely_part(&self) -> bool {
        self.chosen.len() == 1 && 2 * self.explained >= 3 * self.contradicted && self.explained >= 12 * self.refuted
    }
}

fn ids(variations: &dyn Variations, chosen: &[usize]) -> Vec<&'static str> {
    let mut ids: Vec<_> = chosen.iter().map(|&index| variations.variants()[index].mistake.id).collect();
    ids.sort_unstable();
    ids
}

fn reproduces(variations: &dyn Variations, chosen: &[usize], seen: &Seen) -> bool {
    seen.got.matches(&seen.known.predict(variations, chosen))
}

/// The guesses that are worth testing, the best of each set of ids, best first.
pub(super) fn suspects(variations: &dyn Variations, evidence: &Evidence) -> Vec<Vec<usize>> {
    let mut named = HashSet::new();
    guesses(variations, evidence)
        .into_iter()
        .map(|guess| guess.chosen)
        .filter(|chosen| named.insert(ids(variations, chosen)))
        .collect()
}

/// Single variants that reproduce some failure, and pairs that reproduce all. Best first.
fn guesses(variations: &dyn Variations, evidence: &Evidence) -> Vec<Guess> {
    let is_light = |seen: &Seen| seen.trial.test.cells() <= LIGHT;
    let failures: Vec<&Seen> = evidence
        .failures()
        .enumerate()
        .filter(|&(rank, seen)| rank < 2 || is_light(seen))
        .map(|(_, seen)| seen)
        .collect();
    let passes = || evidence.all().iter().filter(|seen| seen.trial.passed() && is_light(seen));
    let variants = variations.variants();
    let mut guesses: Vec<Guess> = Vec::new();
    for index in
        (0..variants.len()).filter(|&index| failures.iter().take(40).any(|seen| reproduces(variations, &[index], seen)))
    {
        let mut guess = Guess { chosen: vec![index], explained: 0, refuted: 0, contradicted: 0, missed: 0 };
        let is_plausible = failures.iter().copied().chain(passes()).all(|seen| {
            let predicted = seen.known.predict(variations, &guess.chosen);
            match (predicted.as_ref() != Some(&seen.known.right), seen.got.matches(&predicted)) {
                (true, true) => guess.explained += 1,
                (true, false) => {
                    guess.contradicted += 1;
                    guess.refuted += usize::from(seen.trial.passed());
                }
                (false, false) => guess.missed += 1,
                (false, true) => {}
            }
            guess.contradicted <= 6 + guess.explained
        });
        guesses.extend(is_plausible.then_some(guess));
    }
    guesses.sort_by_key(|guess| (!guess.is_whole(), Reverse(guess.explained.saturating_sub(2 * guess.contradicted))));
    if !guesses.first().is_some_and(Guess::is_whole) {
        let go_together = |a: Variant, b: Variant| a.mistake.id != b.mistake.id && a.parameter.goes_with(b.parameter);
        let mut pairs = Vec::new();
        for first in guesses.iter().take(24).map(|guess| guess.chosen[0]) {
            // What the first leaves unexplained refutes most partners at once.
            let mut telling = failures.clone();
            telling.sort_by_cached_key(|seen| reproduces(variations, &[first], seen));
            let partners = (0..variants.len())
                .filter(|&second| go_together(variants[first], variants[second]))
                .map(|second| vec![first, second]);
            let whole = partners
                .filter(|pair| telling.iter().copied().chain(passes()).all(|seen| reproduces(variations, pair, seen)));
            pairs.extend(whole.take(8).map(|chosen| Guess {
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

pub(super) fn conclude(variations: &dyn Variations, evidence: &Evidence) -> Option<Finding> {
    let (guesses, failures) = (guesses(variations, evidence), evidence.failures().count());
    // A program that fails everything matches too much.
    if failures == evidence.all().len() {
        return None;
    }
    let mut whole: Vec<&Guess> = Vec::new();
    for guess in guesses.iter().filter(|guess| guess.is_whole()) {
        let is_new = whole.iter().all(|other| ids(variations, &other.chosen) != ids(variations, &guess.chosen));
        whole.extend(
            (is_new && evidence.all().iter().all(|seen| reproduces(variations, &guess.chosen, seen))).then_some(guess),
        );
    }
    if let Some(best) = whole.first().filter(|_| failures >= ENOUGH_TO_NAME) {
        // Where no case told two explanations apart, only what they share is certain.
        let mut shared = ids(variations, &best.chosen);
        shared.retain(|id| whole.iter().all(|guess| ids(variations, &guess.chosen).contains(id)));
        return (!shared.is_empty()).then(|| Finding::Whole {
            chosen: best.chosen.clone(),
            ids: shared,
            runs: evidence.all().len(),
        });
    }
    let best = guesses.iter().find(|guess| guess.is_likely_part())?;
    let (explained, others): (Vec<&Seen>, Vec<&Seen>) =
        evidence.failures().partition(|seen| reproduces(variations, &best.chosen, seen));
    // A program that gives up with one stock answer agrees with any mistake that gives up too.
    let is_stock =
        |got: &Got| 2 * others.iter().filter(|seen| seen.got == *got).count() > others.len().max(explained.len());
    let telling = explained.iter().filter(|seen| !is_stock(&seen.got)).count();
    // A run that ended is surer proof than one that was stopped early.
    let other = others.iter().min_by_key(|seen| (seen.trial.verdict == Verdict::TimeLimit, seen.trial.test.cells()));
    let other = other.map(|seen| Box::new(seen.trial.clone()));
    (telling >= ENOUGH_TO_HINT).then(|| Finding::Part {
        chosen: best.chosen.clone(),
        explained: explained.len(),
        failures,
        other,
    })
}

impl Finding {
    pub(super) fn chosen(&self) -> &[usize] {
        let (Self::Whole { chosen, .. } | Self::Part { chosen, .. }) = self;
        chosen
    }

    pub(super) fn ids(&self, variations: &dyn Variations) -> Vec<&'static str> {
        if let Self::Whole { ids, .. } = self { ids.clone() } else { ids(variations, self.chosen()) }
    }

    /// `shown` is the counterexample in the report.
    pub(super) fn hints(&self, variations: &dyn Variations, shown: &Trial, lang: Lang) -> Vec<String> {
        let named = self.ids(variations);
        let variants = self
            .chosen()
            .iter()
            .map(|&index| variations.variants()[index])
            .filter(|variant| named.contains(&variant.mistake.id));
        let describe = |Variant { mistake, parameter, .. }: Variant| {
            let what = mistake.what.get(lang);
            let what = parameter
                .describe(lang)
                .map_or(what.to_owned(), |form| format!("{} ({form}).", what.trim_end_matches('.')));
            let words = shown
                .test
                .problem
                .definition()
                .lesson()
                .vocabulary
                .fill(&format!("{what} {}", mistake.fix.get(lang)), lang);
            format!("{}: {words}", mistake.id)
        };
        let mut hints: Vec<String> = variants.map(describe).collect();
        match self {
            Self::Whole { runs, .. } => hints.push(tr!(
                lang,
                "이 실수를 흉내 낸 풀이와 입력 {runs}개에서 결과가 모두 같았습니다.",
                "The rules, misread in this way, behave exactly as your program did in all {runs} runs.",
            )),
            Self::Part { chosen, explained, failures, other } => {
                let id = named.join(", ");
                let mut hint = tr!(
                    lang,
                    "실패 {failures}건 중 {explained}건은 {id} 하나로 설명됩니다.",
                    "{id} explains {explained} of the {failures} failures."
                );
                let shown_is_other = !Got::of(shown).matches(&variations.run(chosen, &shown.test.cases));
                hint += &match other.as_deref() {
                    _ if shown_is_other => tr!(
                        lang,
                        " 위 반례는 설명되지 않으니 다른 잘못도 있습니다.",
                        " The case above is not one of them, so there is another fault."
                    ),
                    Some(other) if other.test.cells() <= LIGHT => tr!(
                        lang,
                        " 다른 잘못도 있습니다. 예: {rows} ({result})",
                        " There is another fault too, as in {rows} ({result})",
                        rows = inline(&other.test.cases),
                        result = other.summary(lang),
                    ),
                    Some(other) => tr!(
                        lang,
                        " N = {size}인 입력에서 드러나는 다른 잘못도 있습니다.",
                        " There is another fault too, which shows at N = {size}.",
                        size = other.test.size()
                    ),
                    None => String::new(),
                };
                hints.push(hint);
            }
        }
        hints
    }
}

/// Cases on one line: `/` between rows and `|` between cases.
fn inline(cases: &[Grid]) -> String {
    cases.iter().map(|grid| grid.to_string().trim_end().replace('\n', " / ")).collect::<Vec<_>>().join(" | ")
}
