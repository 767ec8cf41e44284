//! A problem's statement and editorial as Markdown. Limits and pitfalls come from the data that the judge uses.

use crate::lang::{Lang, tr};
use crate::problem::{Definition, Task};

fn block(label: &str, text: &str) -> String {
    format!("{label}:\n\n```\n{text}```\n\n")
}

/// The story, the formats and the limits.
pub(crate) fn task(problem: Definition, lang: Lang) -> String {
    let about = problem.about();
    let mut text = format!("{}\n## {}\n\n", problem.lesson().statement.get(lang), lang.pick("제한", "Limits"));
    text.extend(problem.limits(lang).into_iter().map(|limit| format!("- {limit}\n")));
    text += &tr!(
        lang,
        "- {time}초, {memory} MB\n",
        "- {time} s, {memory} MB\n",
        time = about.time.as_secs_f64(),
        memory = about.memory_mb
    );
    if let Definition::Grids(problem) = problem {
        text.extend(problem.spec().limits.remark.map(|remark| format!("\n{}\n", remark.get(lang))));
    }
    text
}

pub(crate) fn statement(problem: Definition, lang: Lang) -> String {
    let mut text = format!("# {}\n\n{}", problem.about().title.get(lang), task(problem, lang));
    for (number, example) in (1..).zip(problem.lesson().examples) {
        text += &format!("\n## {} {number}\n\n", lang.pick("예제", "Example"));
        text += &block(lang.pick("입력", "Input"), &problem.written_text(example.cases));
        text += &block(lang.pick("출력", "Output"), example.output);
        text += &format!("{}\n", example.note.get(lang));
    }
    text
}

/// How far beyond the contest's limits gridrun itself goes.
pub(crate) fn reach(problem: Definition, lang: Lang) -> String {
    let Definition::Schema(problem) = problem else { return String::new() };
    let ranges: String = problem.schema.wider_ranges(lang).iter().map(|range| format!("- {range}\n")).collect();
    if ranges.is_empty() {
        return ranges;
    }
    tr!(
        lang,
        "\n## 직접 만든 입력\n\n`gridrun solve`는 제한을 벗어난 입력도 다음 범위까지 풉니다.\n\n{ranges}",
        "\n## Your own inputs\n\nBeyond the contest's limits, `gridrun solve` goes this far.\n\n{ranges}"
    )
}

pub(crate) fn editorial(problem: Definition, task: &dyn Task, lang: Lang) -> String {
    let (mistakes, lesson) = (task.mistakes(), problem.lesson());
    let mut text = format!(
        "# {}: {}\n\n{}",
        problem.about().title.get(lang),
        lang.pick("해설", "editorial"),
        lesson.editorial.get(lang)
    );
    text += lang.pick(
        "\n## 자주 하는 실수\n\n내 프로그램이 이 중 하나처럼 동작하면 `gridrun judge`가 그 이름을 알려 줍니다.\n",
        "\n## Pitfalls\n\nIf your program behaves like one of these, `gridrun judge` names it.\n",
    );
    let mut told = Vec::new();
    for (index, variant) in mistakes.variants().iter().enumerate() {
        let mistake = variant.mistake;
        let Some(input) = mistakes.example(index).filter(|_| !told.contains(&mistake.id)) else { continue };
        let (right, got) = (mistakes.predict(&[], &input), mistakes.predict(&[index], &input));
        if got == right {
            continue;
        }
        told.push(mistake.id);
        let words = |answers: Option<Vec<String>>| {
            answers.map_or(lang.pick("끝나지 않음", "never ends").to_owned(), |all| {
                all.join(", ").replace('\n', ", ")
            })
        };
        let form = variant.parameter.describe(lang).map(|form| format!(" ({form})")).unwrap_or_default();
        text += &format!("\n### {}\n\n{} {}\n\n", mistake.id, mistake.what.get(lang), mistake.fix.get(lang));
        text += &format!("```\n{}```\n\n", input.text());
        text += &tr!(
            lang,
            "정답: {right} / 이 실수를 했을 때{form}: {got}\n",
            "Right: {right}. With this mistake{form}: {got}.\n",
            right = words(right),
            got = words(got),
        );
    }
    lesson.vocabulary.fill(&text, lang)
}
