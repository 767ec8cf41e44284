//! Failures so regular that the rules have nothing to do with them.

use super::evidence::{Evidence, Got};
use crate::judge::trial::Verdict;
use crate::lang::{Lang, tr};
use crate::schema::Answer;
use std::collections::HashSet;

/// With fewer different right answers than this, a pattern could be chance.
const ENOUGH_ANSWERS: usize = 4;

pub(super) fn find(evidence: &Evidence, lang: Lang) -> Option<String> {
    one_output(evidence, lang).or_else(|| one_difference(evidence, lang))
}

fn one_output(evidence: &Evidence, lang: Lang) -> Option<String> {
    let (runs, first) = (evidence.all(), &evidence.failures().next()?.trial);
    let rights: HashSet<_> = runs.iter().map(|seen| &seen.known.right).collect();
    let is_constant = runs.iter().all(|seen| seen.trial.outcome.output == first.outcome.output);
    let output = first.brief_output();
    (is_constant && first.verdict == Verdict::WrongAnswer && !output.is_empty() && rights.len() >= ENOUGH_ANSWERS)
        .then_some(())?;
    let runs = runs.len();
    let fact = tr!(
        lang,
        "입력이 무엇이든 {runs}번 모두 같은 값을 출력했습니다: `{output}`.",
        "It printed `{output}` in all {runs} runs, whatever the input."
    );
    let advice = if evidence.all().iter().any(|seen| seen.trial.outcome.read_input) {
        lang.pick(
            "읽은 격자로 탐색이 시작되는지, 그 결과를 출력하는지 확인하세요.",
            "Check that the search starts on the grid that was read, and that its result is what gets printed.",
        )
    } else {
        lang.pick(
            "표준 입력 대신 파일이나 코드에 적어 둔 예제를 읽고 있지 않은지 확인하세요.",
            "Check that it reads standard input, not a file or a sample typed into the code.",
        )
    };
    Some(format!("{fact} {advice}"))
}

/// An answer of 0 often takes a path of its own, so it counts neither way.
fn one_difference(evidence: &Evidence, lang: Lang) -> Option<String> {
    let mut pairs = Vec::new();
    let counts = |right: &Answer| right.is_some_and(|number| number > 0);
    for seen in evidence.all().iter().filter(|seen| seen.known.right.iter().any(counts)) {
        let Got::Answers(answers) = &seen.got else { return None };
        for (&got, &right) in answers.iter().zip(&seen.known.right).filter(|(_, right)| counts(right)) {
            pairs.push((right?, i128::from(got?) - i128::from(right?)));
        }
    }
    let (difference, cases) = (pairs.first()?.1, pairs.len());
    let rights: HashSet<u64> = pairs.iter().map(|pair| pair.0).collect();
    (difference != 0 && pairs.iter().all(|pair| pair.1 == difference) && rights.len() >= ENOUGH_ANSWERS)
        .then_some(())?;
    Some(tr!(
        lang,
        "정답이 1 이상인 케이스 {cases}개에서 모두 정확히 {amount}만큼 {how} 출력했습니다. 시간을 몇에서 시작하고 언제 더하는지 확인하세요.",
        "It is exactly {amount} too {how} in all {cases} cases whose answer is 1 or more. Check where the count of time starts, and when it goes up.",
        amount = difference.abs(),
        how = if difference > 0 { lang.pick("크게", "high") } else { lang.pick("작게", "low") },
    ))
}
