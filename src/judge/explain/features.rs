//! Where no name fits: the one measurable thing that best tells the failing cases from the passing ones.

use super::evidence::{Evidence, Got, Known};
use crate::judge::{Test, Verdict};
use crate::lang::{Lang, Text, tr};
use crate::problem::Feature;
use std::collections::BTreeSet;

/// The correlation below which a condition says too little to be worth a sentence.
const WORTH_SAYING: f64 = 0.3;
const PERFECT: f64 = 0.999;

#[derive(Clone, Copy)]
enum Condition {
    Holds(bool),
    Above(u64),
    AtMost(u64),
    Exactly(u64),
}

impl Condition {
    fn holds(self, feature: &Feature) -> bool {
        match (self, feature) {
            (Self::Holds(wanted), Feature::Holds(_, holds)) => wanted == *holds,
            (Self::Above(bound), Feature::Numbers(_, values)) => values.iter().any(|&value| value > bound),
            (Self::AtMost(bound), Feature::Numbers(_, values)) => values.len() == 1 && values[0] <= bound,
            (Self::Exactly(wanted), Feature::Numbers(_, values)) => values.contains(&wanted),
            _ => false,
        }
    }

    fn holds_in_any(self, cases: &[Vec<Feature>], index: usize) -> bool {
        cases.iter().any(|case| self.holds(&case[index]))
    }

    fn describe(self, name: &str, lang: Lang) -> String {
        match self {
            Self::Holds(true) => tr!(lang, "{name}", "when {name}"),
            Self::Holds(false) => tr!(lang, "{name}를 빼면", "unless {name}"),
            Self::Above(bound) => tr!(lang, "{name} > {bound}일 때", "when {name} is more than {bound}"),
            Self::AtMost(bound) => tr!(lang, "{name} <= {bound}일 때", "when {name} is {bound} or less"),
            Self::Exactly(value) => tr!(lang, "{name} = {value}일 때", "when {name} is exactly {value}"),
        }
    }
}

/// The features of one case, or of all in a file that failed as a whole, and whether it failed.
type Sample<'a> = (&'a [Vec<Feature>], bool);

fn samples(evidence: &Evidence, with_derived: bool) -> Vec<Sample<'_>> {
    let mut samples = Vec::new();
    for seen in evidence.all().iter().filter(|seen| with_derived || !seen.trial.test.is_derived) {
        match &seen.got {
            Got::Answers(answers) => samples.extend(
                seen.known
                    .features()
                    .chunks(1)
                    .zip(answers.iter().zip(&seen.known.right).map(|(got, right)| got != right)),
            ),
            _ => samples.push((seen.known.features(), true)),
        }
    }
    samples
}

fn conditions(samples: &[Sample], index: usize) -> Vec<Condition> {
    let mut values = BTreeSet::new();
    for case in samples.iter().flat_map(|sample| sample.0) {
        match &case[index] {
            Feature::Holds(..) => return vec![Condition::Holds(true), Condition::Holds(false)],
            Feature::Numbers(_, own) => values.extend(own),
        }
    }
    // Of bounds that fit equally well the first wins, and it should claim no more than was seen.
    let above = values.iter().rev().filter_map(|&value| u64::checked_sub(value, 1)).map(Condition::Above);
    let others = [Condition::AtMost, Condition::Exactly].map(|kind| values.iter().map(move |&value| kind(value)));
    above.chain(others.into_iter().flatten()).collect()
}

/// A condition on one feature, and how the cases fall on either side of it.
pub(super) struct Split {
    index: usize,
    name: Text,
    condition: Condition,
    /// The failures and all cases that meet it, and the same for those that do not.
    inside: (usize, usize),
    outside: (usize, usize),
}

impl Split {
    /// Only a condition that `shown` meets counts, or the report would contradict itself.
    pub(super) fn find(evidence: &Evidence, shown: &Test) -> Option<Self> {
        let shown = &Known::new(shown.clone());
        // Edits of one failure share much by accident, so with them only a condition without exception counts.
        Self::best(&samples(evidence, true), shown, PERFECT)
            .or_else(|| Self::best(&samples(evidence, false), shown, WORTH_SAYING))
    }

    fn best(samples: &[Sample], shown: &Known, least: f64) -> Option<Self> {
        let (example, failures) = (samples.first()?.0.first()?, samples.iter().filter(|sample| sample.1).count());
        let mut best = (least, None);
        for (index, &(Feature::Numbers(name, _) | Feature::Holds(name, _))) in example.iter().enumerate() {
            let fits = |condition: &Condition| condition.holds_in_any(shown.features(), index);
            for condition in conditions(samples, index).into_iter().filter(fits) {
                let inside = samples.iter().filter(|sample| condition.holds_in_any(sample.0, index));
                let (all, failed) =
                    inside.fold((0, 0), |(all, failed), sample| (all + 1, failed + usize::from(sample.1)));
                let score = correlation(failed, all, failures, samples.len());
                // Among so many values, some would gather a few failures by chance.
                let is_chance = matches!(condition, Condition::Exactly(_)) && 2 * failed < failures.max(all);
                if failed >= 3 && score > best.0 && !is_chance {
                    let outside = (failures - failed, samples.len() - all);
                    best = (score, Some(Self { index, name, condition, inside: (failed, all), outside }));
                }
            }
        }
        best.1
    }

    pub(super) fn is_met_by(&self, known: &Known) -> bool {
        self.condition.holds_in_any(known.features(), self.index)
    }

    /// For a lower bound without exception that this test does not reach: by how much.
    pub(super) fn shortfall(&self, known: &Known) -> Option<u64> {
        let (Condition::Above(bound), 0) = (self.condition, self.outside.0) else { return None };
        let values = known.features().iter().flat_map(|case| match &case[self.index] {
            Feature::Numbers(_, values) => &values[..],
            Feature::Holds(..) => &[],
        });
        bound.checked_sub(*values.max()?)
    }
}

pub(super) fn what_sets_failures_apart(evidence: &Evidence, shown: &Test, lang: Lang) -> Option<String> {
    let runs = evidence.all().len();
    if runs > 2 && evidence.failures().count() == runs && samples(evidence, true).iter().all(|sample| sample.1) {
        // A crash has its own line to start with.
        return evidence.failures().all(|seen| seen.trial.verdict == Verdict::WrongAnswer).then(|| {
            tr!(
                lang,
                "시도한 {runs}번이 모두 실패합니다. 입력을 읽고 답을 출력하는 부분부터 보세요.",
                "All {runs} runs fail. Start with how it reads and prints."
            )
        });
    }
    let Split { name, condition, inside: (failed, all), outside: (other_failures, others), .. } =
        Split::find(evidence, shown)?;
    let when = shown.problem.definition().lesson().vocabulary.fill(&condition.describe(name.get(lang), lang), lang);
    let how = if other_failures == 0 { "" } else { lang.pick("주로 ", "mostly ") };
    Some(tr!(
        lang,
        "{how}{when} 실패합니다: 그런 케이스 {all}개 중 {failed}개, 나머지 {others}개 중 {other_failures}개.",
        "It fails {how}{when}: {failed} of {all} such cases, and {other_failures} of {others} others.",
    ))
}

/// Matthews' coefficient between meeting a condition and failing.
fn correlation(both: usize, meeting: usize, failing: usize, all: usize) -> f64 {
    let [both, meeting, failing, all] = [both, meeting, failing, all].map(|count| count as f64);
    (both * all - meeting * failing) / (meeting * failing * (all - meeting) * (all - failing)).sqrt()
}
