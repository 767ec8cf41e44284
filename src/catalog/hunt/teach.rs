//! What `shark` and `battlefield` offer to read and to hand out.

use super::{HuntProblem, programs};
use crate::lang::Text;
use crate::problem::{Example, Lesson, Teach, Vocabulary, WrongProgram};

const EDITORIAL: Text = Text(include_str!("text/editorial.ko.md"), include_str!("text/editorial.en.md"));

pub(super) const SHARK: Lesson = Lesson {
    statement: Text(include_str!("text/shark.ko.md"), include_str!("text/shark.en.md")),
    editorial: EDITORIAL,
    examples: &[
        Example {
            cases: "0130/1032/0900/4404",
            output: "7\n",
            note: Text(
                "위치는 (행, 열)이고 0부터 셉니다. (0, 1)과 (1, 0)의 물고기가 둘 다 거리 2이므로, 위쪽인 (0, 1)의 물고기를 2초에 먹습니다. 4초에 (1, 0)의 물고기를 먹고 크기가 3이 됩니다. 이제 크기가 3인 물고기를 지나갈 수 있으므로, 7초에 (1, 3)의 물고기를 먹습니다.",
                "Cells are (row, column) from 0. (0, 1) and (1, 0) are both 2 away, so the upper one is eaten at time 2. At 4 the shark eats (1, 0) and grows to 3. It can now swim past a size-3 fish, and eats (1, 3) at 7.",
            ),
        },
        Example {
            cases: "93/31",
            output: "0\n",
            note: Text(
                "작은 물고기가 있지만 큰 물고기에 막혀 있습니다.",
                "The one smaller fish is walled off by larger ones.",
            ),
        },
    ],
    models: programs::SHARK,
    vocabulary: Vocabulary(&[
        ("level", Text("크기", "size")),
        ("level-up", Text("성장", "growth")),
        ("prey", Text("먹이", "prey")),
        ("take", Text("먹", "eat")),
        ("enemy", Text("물고기", "fish")),
        ("an enemy", Text("물고기", "a fish")),
        ("enemies", Text("물고기", "fish")),
    ]),
};

pub(super) const BATTLEFIELD: Lesson = Lesson {
    statement: Text(include_str!("text/battlefield.ko.md"), include_str!("text/battlefield.en.md")),
    editorial: EDITORIAL,
    examples: &[Example {
        cases: "191/080/207|92/81|98/81",
        output: "#1 7\n#2 2\n#3 0\n",
        note: Text(
            "위치는 (행, 열)이고 0부터 셉니다. 1번 케이스에서는 거리가 같은 두 적이 같은 행에 있으므로, 왼쪽인 (0, 0)의 적을 1분에 먼저 물리칩니다. 3분에 (0, 2)의 적을 물리쳐 레벨이 3이 되고, 7분에 (2, 0)의 적을 물리칩니다. 2번 케이스에서는 레벨이 같은 적이 있는 칸을 지나갑니다. 3번 케이스에서는 움직일 수 없습니다.",
            "Cells are (row, column) from 0. In case 1 two enemies tie in one row, so (0, 0) falls at time 1 and (0, 2) at 3. At level 3 the soldier then reaches (2, 0) at 7. In case 2 the way leads past an enemy of the same level. In case 3 the soldier cannot move.",
        ),
    }],
    models: programs::BATTLEFIELD,
    vocabulary: Vocabulary(&[
        ("level", Text("레벨", "level")),
        ("level-up", Text("레벨업", "level-up")),
        ("prey", Text("목표", "prey")),
        ("take", Text("잡", "take")),
        ("enemy", Text("상대", "enemy")),
        ("an enemy", Text("상대", "an enemy")),
        ("enemies", Text("상대", "enemies")),
    ]),
};

impl Teach for HuntProblem {
    fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    fn wrong_programs(&self) -> Vec<WrongProgram> {
        [programs::WRONG, if self.spec.format.many_cases { programs::WRONG_ON_THE_BATTLEFIELD } else { &[] }].concat()
    }
}

#[test]
#[cfg(feature = "cli")]
fn the_shark_is_taught_in_its_own_words() {
    let shark = crate::Problem::SHARK;
    let editorial = crate::present::study::editorial(shark.definition(), &*shark.task(), crate::Lang::Ko);
    assert!(["시간 복잡도", "먹은 물고기 수", "크기가 같은 물고기"].iter().all(|words| editorial.contains(words)));
    assert!(!has_foreign_words(&editorial));
}

#[test]
fn the_sharks_hints_are_in_its_own_words() {
    use crate::problem::{Feature, written_cases};
    let (shark, grid) = (crate::Problem::SHARK.parts(), &written_cases("191/000/100")[0]);
    let (mut texts, variations) = (Vec::new(), shark.variations());
    for lang in [crate::Lang::Ko, crate::Lang::En] {
        for Feature::Numbers(name, _) | Feature::Holds(name, _) in shark.features(grid) {
            texts.push(name.get(lang).to_owned());
        }
        texts.extend(variations.variants().iter().filter_map(|variant| variant.parameter.describe(lang)));
        texts.extend((0..20).flat_map(|got| shark.departures(grid, Some(got))).map(|step| step.describe(lang)));
    }
    assert!(texts.iter().any(|text| text.contains("찾지 못한 것 같습니다")));
    for text in texts.into_iter().map(|text| SHARK.vocabulary.fill(&text, crate::Lang::Ko)) {
        assert!(!has_foreign_words(&text), "{text}");
    }
}

/// A placeholder, the soldier's words, or a particle that no longer fits its noun.
#[cfg(test)]
fn has_foreign_words(text: &str) -> bool {
    ["{", "레벨", "목표", "상대", "크기이 ", "크기을", "크기은", "크기과", "크기으로", "enem"]
        .iter()
        .any(|word| text.contains(word))
}
