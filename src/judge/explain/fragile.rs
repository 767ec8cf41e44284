//! An accepted program on untidy input, which real test data sometimes is.

use crate::Grid;
use crate::judge::Unable;
use crate::judge::bench::Bench;
use crate::judge::languages::Family;
use crate::judge::trial::{Test, Trial, Untidy};
use crate::lang::{Text, tr};
use crate::schema::Format;

const FORMS: [(Text, Untidy); 3] = [
    (Text("케이스 사이나 끝의 빈 줄", "blank lines between or after the cases"), blank_lines),
    (Text("줄 끝의 공백", "trailing spaces"), |format, cases| format.input_text(cases).replace('\n', " \n")),
    (Text("CRLF 줄바꿈", "CRLF line ends"), |format, cases| format.input_text(cases).replace('\n', "\r\n")),
];

fn blank_lines(format: &Format, cases: &[Grid]) -> String {
    format.count_line(cases.len() as u64) + &cases.iter().map(|grid| format.case_text(grid) + "\n").collect::<String>()
}

/// `trials` are the runs that it passed.
pub(in crate::judge) fn warn(bench: &mut Bench, trials: &[Trial]) -> Result<Option<String>, Unable> {
    let lang = bench.settings.lang;
    let worth = |trial: &&Trial| {
        (trial.test.size() <= 5, trial.test.cases.len().min(2), trial.test.answers().into_iter().max())
    };
    let Some(sample) = trials.iter().max_by_key(worth) else { return Ok(None) };
    bench.deadline = None;
    let trials = bench
        .run_until(FORMS.iter().map(|&(_, untidy)| Test { untidy: Some(untidy), ..sample.test.clone() }), |_| false)?;
    let broken: Vec<&str> =
        FORMS.iter().zip(&trials).filter(|(_, trial)| !trial.passed()).map(|(form, _)| form.0.get(lang)).collect();
    if broken.is_empty() || trials.len() < FORMS.len() {
        return Ok(None);
    }
    let how = match bench.program.source.as_ref().map(|(_, language)| language.family) {
        Some(Family::Python) => ": sys.stdin.read().split()",
        Some(Family::C) => ": scanf(\"%d\"), cin >>",
        Some(Family::Java) => ": Scanner, StreamTokenizer",
        Some(Family::JavaScript) => r": .trim().split(/\s+/)",
        Some(Family::Rust) => ": split_ascii_whitespace()",
        None => "",
    };
    Ok(Some(tr!(
        lang,
        "입력에 이런 것이 있으면 실패합니다: {forms}. 실제 채점 데이터에도 가끔 있습니다. 줄 단위가 아니라 단어 단위로 읽으면 안전합니다{how}",
        "It fails on input with {forms}, which real test data sometimes has. Reading word by word, not line by line, is safe{how}",
        forms = broken.join(lang.pick(", ", ", or ")),
    )))
}
