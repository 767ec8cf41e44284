//! Asking a folder's checker whether an output is right.

use super::compare;
use super::contents::{Flags, Layout};
use super::fault::{Fault, Origin};
use super::files::with_plain_line_ends;
use super::programs::Programs;
use crate::problem::{Ruling, significant_lines};
use crate::system::Exit;
use crate::toolchain::{Call, Helper};

impl Programs<'_> {
    pub(super) fn check(
        &self,
        [input, expected, output]: [&str; 3],
        flags: &Flags,
        on: &Origin,
    ) -> Result<Ruling, Fault> {
        let (output, layout) = (with_plain_line_ends(output), self.folder.layout);
        if self.folder.checkers.is_empty() {
            return Ok(compare::is_same(layout, &flags.output, expected, &output).into());
        }
        let [tidy_output, tidy_expected] = [&output, expected].map(|text| significant_lines(text).join("\n"));
        let mut arguments = vec!["case.in", "case.ans", "feedback/"];
        arguments.extend(flags.output.iter().map(String::as_str));
        let kattis_files = [("case.in", input), ("case.ans", expected)];
        let testlib_files = [("case.in", input), ("case.out", &tidy_output), ("case.ans", &tidy_expected)];
        for checker in &self.folder.checkers {
            let (arguments, input, files, message_file): (&[_], _, &[_], _) = match layout {
                Layout::Kattis => (&arguments, &*output, &kattis_files, "feedback/judgemessage.txt"),
                _ => (&["case.in", "case.out", "case.ans", "result.txt"], "", &testlib_files, "result.txt"),
            };
            let call = Call { arguments, input, files, message_file: Some(message_file), ..Call::default() };
            let (outcome, (right, wrong)) = (self.run(checker, call, None)?, layout.exit_codes());
            match outcome.exit {
                _ if outcome.excess.is_some() => {}
                Exit::Code(1) if Helper::has_thrown(&outcome) => {}
                Exit::Code(code) if code == right => continue,
                Exit::Code(code) if wrong.contains(&code) => return Ok(Ruling::Wrong(Some(Helper::remark(&outcome)))),
                _ => {}
            }
            return Err(self.failure(checker, on, &outcome, None));
        }
        Ok(Ruling::Right)
    }

    /// A checker that refused everything would fail every learner.
    pub(super) fn require_accepted(&self, input: &str, answer: &str, flags: &Flags, on: &Origin) -> Result<(), Fault> {
        match (self.check([input, answer, answer], flags, on)?, self.folder.checkers.first()) {
            (Ruling::Wrong(said), Some(checker)) => Err(Fault::RefusesAnswer {
                checker: checker.file.clone(),
                on: on.clone(),
                said: said.unwrap_or_default(),
            }),
            _ => Ok(()),
        }
    }
}
