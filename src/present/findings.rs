//! What the runs of a program showed, in words.

use super::words::{Hint, brief, hint, summary, verdict_title};
use super::{basis, crashes, errors, lines, printing, slowness, source};
use crate::explain::{Condition, Finding, Split};
use crate::judge::{Trial, Verdict};
use crate::lang::{Lang, tr};
use crate::problem::{Variant, Vocabulary};

pub(super) fn finding(finding: &Finding, words: Vocabulary, lang: Lang) -> Hint {
    match finding {
        Finding::Compile(fault) => source::compile_fault(fault, lang),
        Finding::Note(note) => source::note(note, lang),
        Finding::MissingReturn(warning) => source::missing_return(warning, lang),
        Finding::Printing { fault, elsewhere: None } => printing::fault(fault, lang),
        Finding::Printing { fault, elsewhere: Some(trial) } => {
            let hint = printing::fault(fault, lang);
            Hint::from(tr!(
                lang,
                "{text} 이 입력에서 그렇습니다:",
                "{text} It shows on this input:",
                text = hint.text()
            ))
            .with_case(trial)
        }
        Finding::WrongBeneath(trial) => {
            let [right, got] = [&*trial.expected, trial.answer_text()]
                .map(|text| brief(text.lines().nth(trial.first_wrong_answer()).unwrap_or_default()));
            Hint::from(tr!(
                lang,
                "출력만 고쳐서는 통과하지 못합니다. 답도 틀렸습니다: 정답 {right}, 내 답 {got}.",
                "The answer itself is wrong too: {got}, where {right} is right."
            ))
        }
        Finding::RightBeneath { runs } => Hint::from(tr!(
            lang,
            "그것만 빼면 테스트 {runs}개의 답은 모두 맞습니다.",
            "Apart from that, its answers are right in all {runs} tests."
        )),
        Finding::FailsOtherwise(trial) => {
            Hint::from(tr!(lang, "다음 입력에서는 다른 이유로 실패합니다:", "On this input it fails in another way:"))
                .with_case(trial)
        }
        Finding::MixedReaders { lines, family } => printing::mixed_readers(*lines, *family, lang),
        Finding::Fix(changes) => lines::fix(changes, lang),
        Finding::FixOnFewTests { tests } => basis::fix_on_few_tests(*tests, lang),
        Finding::Mismatch(mismatch) => printing::mismatch(mismatch, lang),
        Finding::NotEdited(line) => lines::not_edited(line, lang),
        Finding::Diverges(found) => lines::divergence(found, lang),
        Finding::BoardsRight { variable } => lines::boards_right(variable, lang),
        Finding::TimeGoes { line, within } => lines::time_goes(line, within.as_ref(), lang),
        Finding::PrintsNone => hint!(
            lang, "답 대신 `None`을 출력했습니다.", "It printed `None` in place of an answer.";
            "함수가 값을 return하지 않고 끝나는 경우가 있는지, 재귀 호출의 결과도 return하는지 확인하세요.",
            "Check whether a function can end without returning a value, and that it returns the result of a recursive call."
        ),
        Finding::ReadsNothing => hint!(
            lang, "첫 테스트에서 표준 입력을 읽기 전에 끝나서 더 실행하지 않았습니다.",
            "It ended on the first test before reading standard input, so it was run no further.";
            "더 자세히 보려면 `gridrun judge`에 이 파일을 직접 지정하거나, 브라우저에서 다시 채점하세요.",
            "To learn more, give `gridrun judge` this file, and not its folder, or judge it again in the browser."
        ),
        Finding::Waits => hint!(
            lang, "계산은 거의 하지 않으면서 끝나지 않습니다.", "It hardly computes, yet does not end.";
            "sleep이나 오지 않는 입력을 기다리는지 확인하세요.", "Check whether it sleeps, or waits for input that never comes."
        ),
        Finding::Endless(limit) => {
            let seconds = limit.as_secs_f64();
            hint!(
                lang, "이렇게 작은 입력에서도 {seconds}초 안에 끝나지 않습니다.",
                "It does not end within {seconds} s, even on so small an input.";
                "끝나지 않는 반복문이나 재귀가 있는지 확인하세요.", "Look for a loop or a recursion that never ends."
            )
        }
        Finding::SlowOrEndless(limit) => {
            let seconds = limit.as_secs_f64();
            hint!(
                lang, "이 컴퓨터에서는 {seconds}초 안에 끝나지 않습니다.", "On this computer, it does not end within {seconds} s.";
                "탐색이 느려서일 수도 있고, 끝나지 않는 반복문 때문일 수도 있습니다. --time-limit으로 시간을 늘려 보면 가릴 수 있습니다.",
                "Its search may be too slow, or a loop may never end; a longer --time-limit can tell which."
            )
        }
        Finding::MayNeedPyPy => {
            tr!(lang, "PyPy로 제출할 풀이라면 --pypy를 붙이세요.", "If it is meant for PyPy, add --pypy.").into()
        }
        Finding::Slow { took, limit } => slowness::slow(*took, *limit, lang),
        Finding::FailsGivenLonger { trial, limit } => slowness::fails_given_longer(trial, *limit, lang),
        Finding::RightWhereEnded { runs } => slowness::right_where_ended(*runs, lang),
        Finding::UnderPyPy(result) => slowness::under_pypy(result, lang),
        Finding::TooMuchMemory { megabytes } => hint!(
            lang, "{megabytes} MB보다 많은 메모리가 필요했습니다.", "It needed more than {megabytes} MB.";
            "같은 상태가 큐에 거듭 들어가는지, 재귀가 끝나는지 확인하세요.",
            "Check whether a state enters the queue again and again, or a recursion never ends."
        ),
        Finding::TooMuchOutput(overflow) => errors::overflow(*overflow, lang),
        Finding::Crash { crash, harm } => crashes::crash(crash, *harm, lang),
        Finding::OwnInput(trial) => {
            let result = summary(trial, lang);
            hint!(
                lang, "위 반례는 내가 넣은 입력보다 작은 것입니다.", "The case above is a smaller one than yours.";
                "원래 입력에서는: {result}.", "On your own input: {result}."
            )
        }
        Finding::TwoAnswers(trials) => two_answers(trials, lang),
        Finding::Mistake(variant) => mistake(variant, words, lang),
        Finding::MatchesAll { runs } => Hint::from(tr!(
            lang,
            "입력 {runs}개 모두에서 이 실수와 같은 출력이 나왔습니다.",
            "On all {runs} inputs, its output was the one that this mistake gives.",
        )),
        Finding::MatchesMost { other } => {
            let fact = tr!(
                lang,
                "위 반례를 비롯해 틀린 입력 대부분에서 이 실수와 같은 출력이 나왔습니다.",
                "On the case above and most other failures, its output was the one that this mistake gives."
            );
            let lead =
                tr!(lang, "다음 입력은 이 실수만으로는 설명되지 않습니다:", "That alone does not explain this one:");
            match other {
                Some(other) => Hint::new(fact, lead).with_case(other),
                None => fact.into(),
            }
        }
        Finding::SameOutput { output, reads_input } => same_output(&brief(output), *reads_input, lang),
        Finding::OffBy(difference) => {
            let (amount, how) =
                (difference.abs(), if *difference > 0 { lang.pick("크게", "high") } else { lang.pick("작게", "low") });
            hint!(
                lang, "정답이 1 이상인 입력에서는 늘 {amount}만큼 {how} 출력합니다.",
                "Whenever the answer is 1 or more, its output is exactly {amount} too {how}.";
                "답을 몇에서부터 세고 언제 더하는지 확인하세요.", "Check where its count starts, and when that goes up."
            )
        }
        Finding::Misreads { form, others } => printing::misreading(*form, *others, lang),
        Finding::AllFail => {
            tr!(lang, "시도한 입력을 모두 틀렸습니다.", "It fails on every input that was tried.").into()
        }
        Finding::FailsOnlyWhen(split) => fails_only_when(split, words, lang).into(),
        Finding::Departure(departure) => words.fill(&departure.describe(lang), lang).into(),
        Finding::FragileReading { forms, family } => printing::fragile_reading(forms, *family, lang),
        Finding::OutOfTime { budget } => {
            let longer = (4 * budget.as_secs()).clamp(30, 86_400);
            hint!(
                lang, "시간이 모자라 끝까지 찾지 못했습니다.", "Time ran out.";
                "더 작은 반례나 원인을 찾으려면 --explain {longer} 옵션으로 시간을 늘리세요.",
                "With --explain {longer} it may find a smaller case, or the cause."
            )
        }
        Finding::Unfinished(error) => errors::error(error, lang),
    }
}

fn two_answers(trials: &[Trial; 2], lang: Lang) -> Hint {
    let [one, other] = trials.each_ref().map(|trial| match trial.verdict {
        Verdict::Accepted | Verdict::WrongAnswer => format!("`{}`", brief(&trial.outcome.output)),
        verdict => verdict_title(verdict, lang),
    });
    hint!(
        lang, "같은 입력인데 실행할 때마다 출력이 다릅니다: {one}, {other}.", "It answers this one input in two ways: {one}, then {other}.";
        "C와 C++에서는 대개 초기화하지 않은 변수나 배열 밖의 값 때문이고, 그 밖에는 시각이나 난수, 스레드 때문입니다.",
        "In C and C++ that is most likely an uninitialised variable or a stray index; elsewhere the clock, random numbers or threads."
    )
}

fn mistake(Variant { mistake, parameter, .. }: &Variant, words: Vocabulary, lang: Lang) -> Hint {
    let what = mistake.what.get(lang);
    let what =
        parameter.describe(lang).map_or(what.to_owned(), |form| format!("{} ({form}).", what.trim_end_matches('.')));
    Hint::new(format!("{}: {}", mistake.id, words.fill(&what, lang)), words.fill(mistake.fix.get(lang), lang))
}

fn same_output(output: &str, reads_input: bool, lang: Lang) -> Hint {
    let fact =
        tr!(lang, "입력이 무엇이든 같은 값을 출력합니다: `{output}`.", "It prints `{output}`, whatever the input.");
    let advice = if reads_input {
        lang.pick(
            "읽은 입력으로 계산이 시작되는지, 그 결과를 출력하는지 확인하세요.",
            "Check that the work starts on the input that was read, and that its result is what gets printed.",
        )
    } else {
        lang.pick(
            "표준 입력 대신 파일이나 코드에 적어 둔 예제를 읽고 있지 않은지 확인하세요.",
            "Check that it reads standard input, not a file or a sample typed into the code.",
        )
    };
    Hint::new(fact, advice.to_owned())
}

fn fails_only_when(split: &Split, words: Vocabulary, lang: Lang) -> String {
    let name = words.fill(split.name.get(lang), lang);
    let when = match split.condition {
        Condition::Holds => name,
        Condition::Above(bound) => tr!(lang, "{name} {bound}보다 클 때", "{name} is more than {bound}"),
        Condition::AtMost(bound) => tr!(lang, "{name} {bound} 이하일 때", "{name} is {bound} or less"),
        Condition::Exactly(value) => tr!(lang, "{name} {value}일 때", "{name} is {value}"),
    };
    tr!(lang, "시도한 입력 중에서는 {when}만 실패했습니다.", "On the inputs tried, it fails only when {when}.")
}
