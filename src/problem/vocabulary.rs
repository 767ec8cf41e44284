//! A story's own words, for texts that several problems share.

use crate::lang::{Lang, Text};

/// Korean particles, as they follow a consonant and as they follow a vowel.
const PARTICLES: [(&str, &str); 5] = [("이", "가"), ("이나", "나"), ("을", "를"), ("은", "는"), ("과", "와")];

/// The words for placeholders such as `{level}`. In `{level:이}` the particle takes the form that fits the word.
#[derive(Clone, Copy, Default)]
pub(crate) struct Vocabulary(pub &'static [(&'static str, Text)]);

impl Vocabulary {
    /// Braces that hold no placeholder stay as they are.
    pub(crate) fn fill(self, text: &str, lang: Lang) -> String {
        let mut pieces = text.split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let known = piece.split_once('}').and_then(|(name, rest)| Some(self.word(name, lang)? + rest));
            filled += &known.unwrap_or_else(|| format!("{{{piece}"));
        }
        filled
    }

    fn word(self, placeholder: &str, lang: Lang) -> Option<String> {
        let (name, particle) = placeholder.split_once(':').unwrap_or((placeholder, ""));
        let word = self.0.iter().find(|entry| entry.0 == name)?.1.get(lang);
        let after_vowel = PARTICLES.iter().find(|pair| pair.0 == particle && ends_in_vowel(word)).map(|pair| pair.1);
        Some(format!("{word}{}", after_vowel.unwrap_or(particle)))
    }
}

/// Hangul syllables come in runs of 28, and the first of each run has no final consonant.
fn ends_in_vowel(word: &str) -> bool {
    word.ends_with(|c| ('가'..='힣').contains(&c) && (c as u32 - '가' as u32).is_multiple_of(28))
}

#[test]
fn a_particle_fits_its_word_and_other_braces_stay() {
    let words = Vocabulary(&[("a", Text("레벨", "level")), ("b", Text("크기", "size"))]);
    let filled = words.fill("{a:이} {b:이} {a:이나} {b:이나} {b}부터 {1, 2} {", Lang::Ko);
    assert_eq!(filled, "레벨이 크기가 레벨이나 크기나 크기부터 {1, 2} {");
    assert_eq!(words.fill("its {b}", Lang::En), "its size");
}
