//! How programs for `tetromino` go wrong.

use super::rules::{FORMS, Rules};
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "t-missed",
            what: Text("T 모양 조각을 놓아 보지 않습니다.", "It does not try the T."),
            fix: Text(
                "한 줄로 이어 가는 DFS로는 T 모양이 나오지 않습니다. T 모양 네 가지를 따로 검사하세요.",
                "A search that walks one path never draws a T. Try its four forms separately.",
            ),
            example: "4 4/2 2 2 1/1 2 1 1/1 1 1 1/1 1 1 1",
        },
        forms: &[|rules| without_pieces(rules, "T")],
        edits: &[(", [\"###\", \".#.\"])", ")")],
    },
    Variation {
        mistake: Mistake {
            id: "mirror-missed",
            what: Text("조각을 돌리기만 하고 뒤집지는 않습니다.", "It turns the pieces, but does not flip them."),
            fix: Text(
                "L과 S는 뒤집으면 다른 모양이 됩니다. 모양은 모두 19가지입니다.",
                "A flipped L or S is a new form. There are 19 forms in all.",
            ),
            example: "4 4/2 2 1 1/1 2 2 1/1 1 1 1/1 1 1 1",
        },
        forms: &[|rules| without_pieces(rules, "JZ"), |rules| without_pieces(rules, "LS")],
        edits: &[("(piece, piece[::-1])", "(piece,)")],
    },
    Variation {
        mistake: Mistake {
            id: "form-missed",
            what: Text("19가지 모양 중 하나를 놓아 보지 않습니다.", "It does not try one of the 19 forms."),
            fix: Text(
                "반례에서 정답이 되는 네 칸의 모양이 목록에 있는지, 좌표에 오타는 없는지 확인하세요.",
                "Check that the four best cells of the counterexample are in your list of forms, with no slip in their coordinates.",
            ),
            example: "4 4/2 1 1 1/2 1 1 1/2 1 1 1/2 1 1 1",
        },
        forms: &[
            without::<1>,
            without::<0>,
            without::<2>,
            without::<3>,
            without::<4>,
            without::<5>,
            without::<6>,
            without::<7>,
            without::<8>,
            without::<9>,
            without::<10>,
            without::<11>,
            without::<12>,
            without::<13>,
            without::<14>,
            without::<15>,
            without::<16>,
            without::<17>,
            without::<18>,
        ],
        edits: &[("    return forms\n", "    return [form for form in forms if len(form) < 4]\n")],
    },
    Variation {
        mistake: Mistake {
            id: "edge-skipped",
            what: Text(
                "마지막 행이나 마지막 열에 닿는 자리에는 조각을 놓지 않습니다.",
                "It places no piece that touches the last row, or the last column.",
            ),
            fix: Text(
                "반복문의 끝을 확인하세요. 높이가 h인 모양의 맨 윗줄은 0부터 N - h까지, N - h도 포함합니다.",
                "Check where the loops end. The top of a form of height h goes from 0 up to and including N - h.",
            ),
            example: "4 4/1 1 1 1/1 1 1 1/1 1 1 1/1 1 1 2",
        },
        forms: &[|rules| rules.margin = (1, 1), |rules| rules.margin.0 = 1, |rules| rules.margin.1 = 1],
        edits: &[
            ("n - height + 1", "n - height"),
            ("m - width + 1", "m - width"),
            ("max(sums)", "max(sums, default=0)"),
        ],
    },
];

fn without<const FORM: usize>(rules: &mut Rules) {
    rules.tries[FORM] = false;
}

fn without_pieces(rules: &mut Rules, letters: &str) {
    rules.tries.iter_mut().zip(FORMS).for_each(|(tries, (letter, _))| *tries &= !letters.contains(letter));
}
