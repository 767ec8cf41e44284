//! A cell's value in a log is one whole number. What is no whole number lies in a range of its own, far from the others.

use crate::lang::printable;

pub(super) const CHARACTER: i64 = 1 << 40;
/// Thousandths count from here, up to `CHARACTER` either way.
const FRACTION: i64 = 1 << 42;
/// Python's `inf`, and any whole number beyond this one.
const INFINITY: i64 = 1 << 39;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Logged {
    Whole(i64),
    Fraction(f64),
    Character(char),
}

impl Logged {
    pub(crate) fn of(value: i64) -> Self {
        let character = value.checked_sub(CHARACTER).and_then(|code| char::from_u32(code.try_into().ok()?));
        match character {
            Some(character) => Self::Character(character),
            None if value.abs_diff(FRACTION) < CHARACTER as u64 => Self::Fraction((value - FRACTION) as f64 / 1000.0),
            None => Self::Whole(value.clamp(-INFINITY, INFINITY)),
        }
    }

    /// The value to compare. A digit counts as its number, and so does a `char` that cannot be printed.
    pub(super) fn plain(value: i64) -> i64 {
        match (value.saturating_sub(CHARACTER), Self::of(value)) {
            (code @ 48..=57, _) => code - 48,
            (code @ (-128..=32 | 127..=159), _) | (_, Self::Whole(code)) => code,
            _ => value,
        }
    }

    pub(crate) const fn code_of(character: char) -> i64 {
        CHARACTER + character as i64
    }
}

impl std::fmt::Display for Logged {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Whole(value) if value.abs() == INFINITY => f.write_str(if value < 0 { "-∞" } else { "∞" }),
            Self::Whole(value) => value.fmt(f),
            Self::Fraction(value) => value.fmt(f),
            Self::Character(character) => f.write_str(&printable(&character.to_string())),
        }
    }
}

impl serde::Serialize for Logged {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Whole(value) => serializer.serialize_i64(value),
            Self::Fraction(value) => serializer.serialize_f64(value),
            Self::Character(character) => serializer.serialize_u32(character.into()),
        }
    }
}

#[test]
fn each_value_is_shown_as_the_program_has_it() {
    let logged = [-3, i64::MIN, i64::MAX, FRACTION - 1500, Logged::code_of('7'), Logged::code_of('*'), CHARACTER - 1];
    assert_eq!(
        logged.map(|value| Logged::of(Logged::plain(value)).to_string()),
        ["-3", "-∞", "∞", "-1.5", "7", "*", "-1"]
    );
}
