//! What the runs of a program showed, in words.

use super::words::{Hint, brief, hint, summary, verdict_title};
use super::{crashes, errors, source};
use crate::exec::OUTPUT_LIMIT;
use crate::explain::{Condition, Finding, OtherFault, Split, Untidiness};
use crate::judge::{Trial, Verdict};
use crate::lang::{Lang, tr};
use crate::problem::{Variant, Vocabulary};
use crate::toolchain::languages::Family;

pub(super) fn finding(finding: &Finding, words: Vocabulary, lang: Lang) -> Hint {
    match finding {
        Finding::Compile(fault) => source::compile_fault(fault, lang),
        Finding::Note(note) => source::note(note, lang),
        Finding::MissingReturn(warning) => source::missing_return(warning, lang),
        Finding::OutputToFile { line } => hint!(
            lang, "{line}번째 줄이 출력을 파일로 보냅니다.", "Line {line} sends the output to a file.";
            "그 줄을 지우세요.", "Remove it."
        ),
        Finding::NoOutput => hint!(
            lang, "아무것도 출력하지 않았습니다.", "It printed nothing.";
            "아직 다 쓰지 않은 파일이거나, 이 입력에서 출력하는 줄에 닿지 못합니다.",
            "It is an unfinished draft, or this input never reaches its print."
        ),
        Finding::PrintsPrompt { line } => hint!(
            lang, "답은 맞지만 {line}번째 줄 input(\"…\")의 안내 문구도 함께 출력됩니다.",
            "The answer is right, but the prompt of input(\"…\") on line {line} is printed with it.";
            "괄호 안을 비우세요.", "Leave the brackets empty."
        ),
        Finding::ExtraLines => hint!(
            lang, "답은 맞지만 다른 줄도 함께 출력했습니다.", "The answer is right but for the extra lines.";
            "디버그 출력을 지우거나 표준 에러로 보내세요.", "Remove the debug output, or send it to standard error."
        ),
        Finding::WrongFormat(line) => hint!(
            lang, "값은 맞지만 출력 형식이 다릅니다.", "The value is right, but not its form.";
            "정확히 `{line}`처럼 출력하세요.", "Print exactly as in `{line}`."
        ),
        Finding::Waits => hint!(
            lang, "계산은 거의 하지 않으면서 끝나지 않습니다.", "It hardly computes, yet does not end.";
            "sleep이나 오지 않는 입력을 기다리는지 확인하세요.", "Check whether it sleeps, or waits for input that never comes."
        ),
        Finding::Endless(limit) => Hint::from(tr!(
            lang,
            "이렇게 작은 입력에 {seconds}초를 넘겼다면 끝나지 않는 반복문일 가능성이 큽니다.",
            "More than {seconds} s on so small an input most likely means a loop that never ends.",
            seconds = limit.as_secs_f64(),
        )),
        Finding::TooSlow(limit) => {
            let seconds = limit.as_secs_f64();
            hint!(
                lang, "{seconds}초 안에 끝나지 않았습니다.", "It did not end within {seconds} s.";
                "같은 탐색을 필요 이상으로 되풀이하는지, 큐에 넣을 때 방문 표시를 하는지 확인하세요.",
                "Check whether it searches more often than needed, and marks a state as seen when it enters the queue."
            )
        }
        Finding::MayNeedPyPy => {
            tr!(lang, "PyPy로 제출할 풀이라면 --pypy를 붙이세요.", "If it is meant for PyPy, add --pypy.").into()
        }
        Finding::TooMuchMemory { megabytes } => hint!(
            lang, "{megabytes} MB보다 많은 메모리가 필요했습니다.", "It needed more than {megabytes} MB.";
            "같은 상태가 큐에 거듭 들어가는지, 재귀가 끝나는지 확인하세요.",
            "Check whether a state enters the queue again and again, or a recursion never ends."
        ),
        Finding::TooMuchOutput => {
            let megabytes = OUTPUT_LIMIT >> 20;
            hint!(
                lang, "{megabytes} MB 넘게 출력했습니다.", "It printed more than {megabytes} MB.";
                "디버그 출력이나, 끝나지 않는 반복문 안의 출력을 찾아보세요.",
                "Look for debug output, or a print in a loop that never ends."
            )
        }
        Finding::Crash { crash, has_crashed, .. } => crashes::crash(crash, *has_crashed, lang),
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
            "이 실수를 흉내 낸 풀이와 입력 {runs}개에서 결과가 모두 같았습니다.",
            "The rules, misread in this way, behave exactly as your program did in all {runs} runs.",
        )),
        Finding::MatchesSome { ids, explained, failures, other } => {
            let id = ids.join(", ");
            let fact = tr!(
                lang,
                "실패 {failures}건 중 {explained}건은 {id} 하나로 설명됩니다.",
                "{id} explains {explained} of the {failures} failures."
            );
            match other_fault(other, lang) {
                Some(other) => Hint::new(fact, other),
                None => fact.into(),
            }
        }
        Finding::SameOutput { output, runs, reads_input } => same_output(&brief(output), *runs, *reads_input, lang),
        Finding::OffBy { difference, cases } => {
            let (amount, how) =
                (difference.abs(), if *difference > 0 { lang.pick("크게", "high") } else { lang.pick("작게", "low") });
            hint!(
                lang, "정답이 1 이상인 케이스 {cases}개에서 모두 정확히 {amount}만큼 {how} 출력했습니다.",
                "It is exactly {amount} too {how} in all {cases} cases whose answer is 1 or more.";
                "시간을 몇에서 시작하고 언제 더하는지 확인하세요.", "Check where the count of time starts, and when it goes up."
            )
        }
        Finding::AllFail { runs } => hint!(
            lang, "시도한 {runs}번이 모두 실패합니다.", "All {runs} runs fail.";
            "입력을 읽고 답을 출력하는 부분부터 보세요.", "Start with how it reads and prints."
        ),
        Finding::FailsWhen(split) => fails_when(split, words, lang).into(),
        Finding::Departure(departure) => words.fill(&departure.describe(lang), lang).into(),
        Finding::FragileReading { forms, family } => fragile_reading(forms, *family, lang),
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

fn other_fault(other: &OtherFault, lang: Lang) -> Option<String> {
    Some(match other {
        OtherFault::Unknown => return None,
        OtherFault::InTheInputShown => tr!(
            lang,
            "위 반례는 설명되지 않으니 다른 잘못도 있습니다.",
            "The case above is not one of them, so there is another fault."
        ),
        OtherFault::In(trial) => tr!(
            lang,
            "다른 잘못도 있습니다. 예: {lines} ({result})",
            "There is another fault too, as in {lines} ({result})",
            lines = trial.input.text().trim_end().replace('\n', " / "),
            result = summary(trial, lang),
        ),
        OtherFault::At(size) => tr!(
            lang,
            "N = {side}인 입력에서 드러나는 다른 잘못도 있습니다.",
            "There is another fault too, which shows at N = {side}.",
            side = size.side
        ),
    })
}

fn same_output(output: &str, runs: usize, reads_input: bool, lang: Lang) -> Hint {
    let fact = tr!(
        lang,
        "입력이 무엇이든 {runs}번 모두 같은 값을 출력했습니다: `{output}`.",
        "It printed `{output}` in all {runs} runs, whatever the input."
    );
    let advice = if reads_input {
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
    Hint::new(fact, advice.to_owned())
}

fn fails_when(split: &Split, words: Vocabulary, lang: Lang) -> String {
    let (name, (failed, all), (other_failures, others)) =
        (words.fill(split.name.get(lang), lang), split.inside, split.outside);
    let when = match split.condition {
        Condition::Holds(true) => tr!(lang, "{name}", "when {name}"),
        Condition::Holds(false) => tr!(lang, "{name}를 빼면", "unless {name}"),
        Condition::Above(bound) => tr!(lang, "{name} > {bound}일 때", "when {name} is more than {bound}"),
        Condition::AtMost(bound) => tr!(lang, "{name} <= {bound}일 때", "when {name} is {bound} or less"),
        Condition::Exactly(value) => tr!(lang, "{name} = {value}일 때", "when {name} is exactly {value}"),
    };
    let how = if other_failures == 0 { "" } else { lang.pick("주로 ", "mostly ") };
    tr!(
        lang,
        "{how}{when} 실패합니다: 그런 케이스 {all}개 중 {failed}개, 나머지 {others}개 중 {other_failures}개.",
        "It fails {how}{when}: {failed} of {all} such cases, and {other_failures} of {others} others.",
    )
}

fn fragile_reading(forms: &[Untidiness], family: Option<Family>, lang: Lang) -> Hint {
    let forms = forms.iter().map(|form| match form {
        Untidiness::BlankLines => lang.pick("케이스 사이나 끝의 빈 줄", "blank lines between or after the cases"),
        Untidiness::TrailingSpaces => lang.pick("줄 끝의 공백", "trailing spaces"),
        Untidiness::CrLf => lang.pick("CRLF 줄바꿈", "CRLF line ends"),
    });
    let forms = forms.collect::<Vec<_>>().join(lang.pick(", ", ", or "));
    let how = match family {
        Some(Family::Python) => ": sys.stdin.read().split()",
        Some(Family::C) => ": scanf(\"%d\"), cin >>",
        Some(Family::Java) => ": Scanner, StreamTokenizer",
        Some(Family::JavaScript) => r": .trim().split(/\s+/)",
        Some(Family::Rust) => ": split_ascii_whitespace()",
        None => "",
    };
    hint!(
        lang, "입력에 이런 것이 있으면 실패합니다: {forms}.", "It fails on input with {forms}, which real test data sometimes has.";
        "실제 채점 데이터에도 가끔 있습니다. 줄 단위가 아니라 토큰 단위로 읽으면 안전합니다{how}",
        "Reading word by word, not line by line, is safe{how}"
    )
}
