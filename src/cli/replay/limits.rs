//! How much each form of a replay holds. A larger case is refused before the work of tracing it.

use crate::Grid;
use crate::cli::Failure;
use crate::cli::ui::{pick, say};
use crate::problem::GridProblem;
use crate::scene::{LARGEST_DRAWN_SIDE, MOST_COMPARED_CELLS, MOST_DRAWN_STEPS, MOST_KEPT_CELLS, Run, TooLarge};
use crate::schema::Answer;

/// What one page holds at most: twice the cases, and twice the cells, of any contest file.
const PAGE_CASES: usize = 100;
const PAGE_CELLS: usize = LARGEST_DRAWN_SIDE * LARGEST_DRAWN_SIDE;
/// A step takes about 60 bytes of JSON, and an event about twice that.
const MOST_JSON_STEPS: u64 = 1_000_000;
/// The cells of all frames in a terminal, at about 5 bytes each.
const MOST_FRAME_CELLS: usize = 10_000_000;

fn side(grid: &Grid) -> usize {
    grid.rows().max(grid.cols())
}

fn cells(run: &Run) -> usize {
    let (rows, cols) = run.trace.size();
    rows * cols
}

/// The answer, if the case's JSON is within the limits.
pub(super) fn check_json(problem: &dyn GridProblem, case: u64, grid: &Grid) -> Result<Answer, Failure> {
    match problem.solve(grid) {
        Some(steps) if steps > MOST_JSON_STEPS => Err(Failure::new(
            say!(
                "{case}번 케이스는 JSON으로 출력하기에 너무 큽니다: {steps}단계인데 최대는 {MOST_JSON_STEPS}단계입니다",
                "case {case} is too large for JSON: it has {steps} steps, and the limit is {MOST_JSON_STEPS}"
            ),
            pick("정답은 `gridrun solve`로 볼 수 있습니다", "`gridrun solve` gives the answer"),
        )),
        answer => Ok(answer),
    }
}

/// `drawn` has the cases that the picture holds already.
pub(super) fn check_picture(problem: &dyn GridProblem, case: u64, grid: &Grid, drawn: &[Run]) -> Result<(), Failure> {
    if side(grid) > LARGEST_DRAWN_SIDE || problem.solve(grid).is_some_and(|steps| steps > MOST_DRAWN_STEPS) {
        return Err(Failure::new(
            say!(
                "{case}번 케이스는 그리기에 너무 큽니다: 그림은 N = {LARGEST_DRAWN_SIDE}, {MOST_DRAWN_STEPS}단계까지입니다",
                "case {case} is too large to draw: pictures go up to N = {LARGEST_DRAWN_SIDE} and {MOST_DRAWN_STEPS} steps"
            ),
            match check_json(problem, case, grid) {
                Ok(_) => pick(
                    "정답은 `gridrun solve`로, 모든 단계는 `gridrun replay --json`으로 볼 수 있습니다",
                    "`gridrun solve` gives the answer, and `gridrun replay --json` every step",
                ),
                Err(_) => pick("정답은 `gridrun solve`로 볼 수 있습니다", "`gridrun solve` gives the answer"),
            },
        ));
    }
    if drawn.len() == PAGE_CASES || drawn.iter().map(cells).sum::<usize>() + grid.cells().len() > PAGE_CELLS {
        return Err(Failure::new(
            say!(
                "한 페이지에는 케이스 {PAGE_CASES}개, 모두 {PAGE_CELLS}칸까지 담을 수 있습니다",
                "one page holds at most {PAGE_CASES} cases, with {PAGE_CELLS} cells in all"
            ),
            pick(
                "--case K로 하나를 고르거나, `solve`나 --json을 쓰세요",
                "choose one with --case K, or use `solve` or --json",
            ),
        ));
    }
    Ok(())
}

/// The refusal of a run that the recorder gave up.
pub(super) fn too_large(why: TooLarge) -> Failure {
    let cause = match why {
        TooLarge::Board => say!(
            "격자가 너무 커서 재생할 수 없습니다: 행과 열은 각각 최대 {LARGEST_DRAWN_SIDE}개입니다",
            "the board is too large to replay: the limit is {LARGEST_DRAWN_SIDE} rows and {LARGEST_DRAWN_SIDE} columns"
        ),
        TooLarge::Run => say!(
            "과정이 너무 길어서 재생할 수 없습니다: 장면은 최대 {MOST_DRAWN_STEPS}개, 바뀌거나 표시하는 칸은 모두 합쳐 \
             {MOST_KEPT_CELLS}개, 장면 수 × 칸 수는 {MOST_COMPARED_CELLS}까지입니다",
            "the run is too long to replay: the limits are {MOST_DRAWN_STEPS} frames, {MOST_KEPT_CELLS} changed or marked \
             cells in all, and {MOST_COMPARED_CELLS} for frames times cells"
        ),
    };
    Failure::new(
        cause,
        pick(
            "격자를 줄이거나(`gridrun gen`이라면 --size 20), 입력에 시간이 있으면 시간을 줄이세요. 정답은 `gridrun solve`로 볼 수 있습니다",
            "try a smaller input, such as `gridrun gen` with --size 20, or a shorter time where it gives one; `gridrun solve` gives the answer",
        ),
    )
}

pub(super) fn check_all_frames(run: &Run) -> Result<(), Failure> {
    let (frames, most) = (run.trace.events.len(), MOST_FRAME_CELLS / cells(run));
    if frames <= most {
        return Ok(());
    }
    Err(Failure::new(
        say!(
            "장면이 {frames}개라 모두 그릴 수 없습니다: 이 크기의 격자는 {most}개까지입니다",
            "{frames} frames are too many to draw: a grid of this size gets at most {most}"
        ),
        pick(
            "--all-frames를 빼면 표로, --open을 쓰면 재생기로 볼 수 있습니다",
            "leave --all-frames out for a table, or use --open for the player",
        ),
    ))
}
