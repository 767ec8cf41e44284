//! All 19 forms at every place. A form's sums along a row are four slices added up, which the compiler vectorizes.

use crate::grid::Pos;
use crate::lang::{Text, tr};
use crate::problem::Outcome;
use crate::scene::{Colour, Figure, Frame, Kind, Mark, Recorder, Style, Tile};
use crate::schema::{Board, Case};

/// Each form with its piece's letter, and `/` between its rows. J and Z are the mirror images of L and S.
#[rustfmt::skip]
pub(super) const FORMS: [(char, &str); 19] = [
    ('I', "####"), ('I', "#/#/#/#"), ('O', "##/##"),
    ('L', "###/#.."), ('L', "##/.#/.#"), ('L', "..#/###"), ('L', "#./#./##"),
    ('J', "#../###"), ('J', "##/#./#."), ('J', "###/..#"), ('J', ".#/.#/##"),
    ('S', ".##/##."), ('S', "#./##/.#"), ('Z', "##./.##"), ('Z', ".#/##/#."),
    ('T', "###/.#."), ('T', ".#/##/.#"), ('T', ".#./###"), ('T', "#./##/#."),
];

#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// Which of [`FORMS`] are tried.
    pub tries: [bool; FORMS.len()],
    /// The last rows and columns that no piece covers.
    pub margin: (usize, usize),
}

pub(super) const RIGHT: Rules = Rules { tries: [true; FORMS.len()], margin: (0, 0) };

pub(super) static STYLE: Style = Style { time_unit: Text("단계", "step"), first_index: 1 };
static POINTS: Kind = Kind::new(Text("점수", "points"), ' ', Colour::Orange, Figure::Heat);

/// The cells of a form whose box has its top left at `corner`.
pub(super) fn cells(form: &str, corner: Pos) -> Vec<Pos> {
    let lines = form.split('/').enumerate();
    lines
        .flat_map(|(row, line)| {
            line.match_indices('#').map(move |(col, _)| Pos::new(corner.row + row, corner.col + col))
        })
        .collect()
}

/// The rows and columns of a form's box.
pub(super) fn extent(form: &str) -> (usize, usize) {
    (form.split('/').count(), form.find('/').unwrap_or(form.len()))
}

pub(super) fn run(rules: &Rules, Case { board, .. }: &Case, recorder: &mut Recorder) -> Outcome {
    let tiles = || board.map(|_, points| Tile::of(&POINTS).showing(points));
    recorder.add(|lang| {
        (
            tiles(),
            Frame::new(
                "start",
                0,
                tr!(lang, "모양마다 판의 모든 자리에 놓아 봅니다.", "Each form is tried at every place on the board."),
            ),
        )
    });
    let (mut best, mut time) = ((0, Vec::new()), 0);
    for ((letter, form), _) in FORMS.into_iter().zip(rules.tries).filter(|tried| tried.1) {
        let Some((sum, corner)) = best_place(rules, board, form) else { continue };
        if sum > best.0 {
            best = (sum, cells(form, corner));
        }
        time += 1;
        recorder.add(|lang| {
            // The statement names five pieces, and flips them.
            let letter = match letter {
                'J' => 'L',
                'Z' => 'S',
                other => other,
            };
            let caption = tr!(
                lang,
                "이 방향의 {letter} 조각은 여기에 놓을 때 {sum}점으로 가장 높습니다.",
                "Laid this way, the {letter} piece scores most here: {sum}."
            );
            let frame = Frame::new("try", time, caption).gauge(
                "best",
                Text("지금까지의 최고 점수", "best so far"),
                best.0.into(),
            );
            (tiles(), frame.marking(Mark::Chosen, Text("조각", "the piece"), cells(form, corner)))
        });
    }
    let (sum, covered) = best;
    recorder.add(|lang| {
        let frame = Frame::new(
            "end",
            time,
            tr!(lang, "그중 가장 높은 점수는 {sum}점입니다.", "The best of them scores {sum}."),
        );
        (tiles(), frame.marking(Mark::Chosen, Text("조각", "the piece"), covered))
    });
    Outcome::Number(sum.into())
}

/// The highest sum of a form and its corner, unless it fits nowhere.
fn best_place(rules: &Rules, board: &Board, form: &str) -> Option<(i32, Pos)> {
    let ((height, width), covered) = (extent(form), cells(form, Pos::default()));
    let last_row = board.rows().checked_sub(height + rules.margin.0)?;
    let places = board.cols().checked_sub(width + rules.margin.1)? + 1;
    let sums = |row: usize| {
        let [a, b, c, d] =
            [0, 1, 2, 3].map(|cell| &board.cells()[row * board.cols() + board.offset(covered[cell])..][..places]);
        a.iter().zip(b).zip(c).zip(d).map(|(((a, b), c), d)| a + b + c + d)
    };
    let (sum, row) = (0..=last_row).rev().map(|row| (sums(row).fold(0, i32::max), row)).max_by_key(|best| best.0)?;
    Some((sum, Pos::new(row, sums(row).position(|other| other == sum)?)))
}
