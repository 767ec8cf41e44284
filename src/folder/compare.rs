//! Whether an output is the expected one, by the rule that each layout's own judge has where there is no checker.

use super::contents::Layout;
use crate::problem::significant_lines;

pub(super) fn is_same(layout: Layout, flags: &[String], expected: &str, output: &str) -> bool {
    match layout {
        Layout::CasesOnly => significant_lines(output) == significant_lines(expected),
        // A line break and a space are the same there.
        Layout::TestcaseAc => significant_lines(output).join(" ") == significant_lines(expected).join(" "),
        Layout::Kattis => Tokens::new(flags).unwrap_or_default().are_same(expected, output),
    }
}

/// The settings of Kattis's default output validator.
#[derive(Default)]
pub(super) struct Tokens {
    pub is_case_sensitive: bool,
    is_space_sensitive: bool,
    absolute: Option<f64>,
    relative: Option<f64>,
}

fn real(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

impl Tokens {
    /// The error is a flag that is unknown, or that lacks its number.
    pub(super) fn new(flags: &[String]) -> Result<Self, &str> {
        let (mut tokens, mut flags) = (Self::default(), flags.iter().map(String::as_str));
        while let Some(flag) = flags.next() {
            let mut tolerance = || flags.next().and_then(real).map(Some).ok_or(flag);
            match flag {
                "case_sensitive" => tokens.is_case_sensitive = true,
                "space_change_sensitive" => tokens.is_space_sensitive = true,
                "float_absolute_tolerance" => tokens.absolute = tolerance()?,
                "float_relative_tolerance" => tokens.relative = tolerance()?,
                "float_tolerance" => [tokens.absolute, tokens.relative] = [tolerance()?; 2],
                _ => return Err(flag),
            }
        }
        Ok(tokens)
    }

    pub(super) fn has_tolerance(&self) -> bool {
        self.absolute.or(self.relative).is_some()
    }

    fn are_same(&self, expected: &str, output: &str) -> bool {
        let is_space = |c: char| c.is_ascii_whitespace() || c == '\x0b';
        let words = |text| str::split(text, is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>();
        let gaps = |text| str::split(text, |c| !is_space(c)).filter(|gap| !gap.is_empty()).collect::<Vec<_>>();
        let (right, got) = (words(expected), words(output));
        let has_same_gaps =
            || gaps(expected) == gaps(output) && expected.starts_with(is_space) == output.starts_with(is_space);
        right.len() == got.len()
            && right.iter().zip(got).all(|(right, got)| self.is_same_word(right, got))
            && (!self.is_space_sensitive || has_same_gaps())
    }

    fn is_same_word(&self, right: &str, got: &str) -> bool {
        match real(right).filter(|_| self.has_tolerance()) {
            Some(right) => real(got).map(|got| (got - right).abs()).is_some_and(|error| {
                self.absolute.is_some_and(|most| error <= most)
                    || self.relative.is_some_and(|most| error <= most * right.abs())
            }),
            None if self.is_case_sensitive => right == got,
            None => right.eq_ignore_ascii_case(got),
        }
    }
}

#[test]
fn each_layout_compares_as_its_own_judge_does() {
    use Layout::{CasesOnly, Kattis, TestcaseAc};
    for (layout, flags, expected, output, is_right) in [
        (CasesOnly, "", "1 2\n", "1 2 \n\n", true),
        (CasesOnly, "", "1 2\n", "1\n2\n", false),
        (TestcaseAc, "", "1 2\n", "1 \n2\n", true),
        (TestcaseAc, "", "1 2\n", "1  2\n", false),
        (TestcaseAc, "", "1\n2\n", "1\n\n2\n", false),
        (TestcaseAc, "", "YES\n", "yes\n", false),
        (Kattis, "", "YES 2\n", "  yes\n\n2", true),
        (Kattis, "", "2\n", "2.0\n", false),
        (Kattis, "", "2\n", "2 2\n", false),
        (Kattis, "case_sensitive", "YES\n", "yes\n", false),
        (Kattis, "space_change_sensitive", "1 2\n", "1 2\n", true),
        (Kattis, "space_change_sensitive", "1 2\n", "1 2", false),
        (Kattis, "float_tolerance 1e-3", "1000 0 a\n", "1000.9 -0.0009 A\n", true),
        (Kattis, "float_tolerance 1e-3", "1000\n", "nan\n", false),
        (Kattis, "float_absolute_tolerance 1e-3", "1000\n", "1000.9\n", false),
        (Kattis, "float_relative_tolerance 1e-3", "0\n", "0.0009\n", false),
    ] {
        let flags: Vec<String> = flags.split_whitespace().map(String::from).collect();
        assert_eq!(is_same(layout, &flags, expected, output), is_right, "{layout:?} {flags:?} {output:?}");
    }
    assert!(["float_tolerance", "exact"].iter().all(|flag| Tokens::new(&[flag.to_string()]).is_err()));
}
