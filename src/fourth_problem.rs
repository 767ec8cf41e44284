//! The test of the design: a problem that is defined only here works with every tool.
//! It asks for the moves that a ball makes rolling right, or else down, until walls stop it.

use crate::catalog::BuiltIn;
use crate::exec::fake::printing;
use crate::export::{kattis, oj};
use crate::grid::{Dir, Grid, MAX_SIZE, Pos};
use crate::judge::Verdict;
use crate::lang::{Lang, Text};
use crate::paste::Cases;
use crate::problem::*;
use crate::rng::Rng;
use crate::scene::{self, *};
use crate::schema::*;
use crate::testing::{assess_fake, right_output, settings};
use std::time::Duration;

struct Ball;

const SPEC: Spec = Spec {
    id: "ball",
    title: Text("구르는 공", "Rolling Ball"),
    number: None,
    summary: Text("공이 구릅니다", "a ball rolls"),
    format: Format { many_cases: false, square: false, max_value: 1, start_marker: None, no_answer: "" },
    limits: Limits {
        size: 1..=9,
        cases: 1..=1,
        top_value: (1, Text("0이나 1", "0 or 1")),
        empty_corner: None,
        time: Duration::from_secs(1),
        memory_mb: 64,
        remark: None,
    },
};

const MODEL: &str = "rows, cols = map(int, input().split())
grid = [input().split() + ['1'] for _ in range(rows)] + [['1'] * cols]
r = c = 0
while '0' in (grid[r][c + 1], grid[r + 1][c]):
    r, c = (r, c + 1) if grid[r][c + 1] == '0' else (r + 1, c)
print(r + c)
";

fn roll(grid: &Grid) -> Vec<Pos> {
    let next = |&pos: &Pos| {
        [Dir::Right, Dir::Down].into_iter().filter_map(|dir| grid.step(pos, dir)).find(|&next| grid[next] == 0)
    };
    std::iter::successors(Some(Pos::default()), next).collect()
}

impl Solve for Ball {
    fn spec(&self) -> &Spec {
        &SPEC
    }

    fn solve(&self, grid: &Grid) -> Answer {
        Some(roll(grid).len() as u64 - 1)
    }
}

impl Narrate for Ball {
    fn story(&self) -> &Story {
        &Story {
            actor: Text("공", "ball"),
            gauge: Text("행", "depth"),
            time_unit: Text("초", "second"),
            search: Text("탐색", "Search"),
            looks: &[(Look::Wall, Text("벽", "wall"))],
            marks: &[],
            actor_icon: "M50 20a30 30 0 1 0 .1 0Z",
            piece_icon: "",
        }
    }

    fn trace(&self, grid: &Grid, lang: Lang) -> Trace {
        let (path, answer) = (roll(grid), self.solve(grid));
        let event = |kind, time, path: &[Pos]| {
            Event::new(kind, time, lang.pick("데굴데굴", "It rolls.").to_owned(), path.to_vec())
        };
        let end = path.len() - 1;
        Trace {
            answer,
            steps: (0..).zip(&path).map(|(time, &pos)| Step { time, pos, gauge: ("depth", pos.row as u64) }).collect(),
            events: vec![
                event("start", 0, &path[..1]),
                event("move", end as u64, &path),
                event("end", end as u64, &path[end..]),
            ],
            grid: grid.clone(),
            goal: None,
            looks: grid.cells().iter().map(|&cell| if cell == 0 { Look::Plain } else { Look::Wall }).collect(),
            changes: Vec::new(),
        }
    }
}

fn random(rng: &mut Rng, size: usize) -> Grid {
    Grid::from_fn(size, rng.within(1..=size), |_| rng.percent(25).into())
}

impl Generate for Ball {
    fn shapes(&self) -> Vec<Shape> {
        vec![Shape { name: "random", about: Text("무작위", "any walls"), sizes: 1..=MAX_SIZE, make: random }]
    }

    fn suite(&self) -> Vec<Vec<Grid>> {
        let mut rng = Rng::new(4);
        pack((0..30).map(|_| random(&mut rng, 9)), 1)
    }
}

impl Diagnose for Ball {}

impl Teach for Ball {
    fn lesson(&self) -> &Lesson {
        &Lesson {
            statement: Text("공은 몇 칸 구를까요?\n", "How far does the ball roll?\n"),
            editorial: Text("따라가면 됩니다.\n", "Follow it.\n"),
            examples: &[Example {
                cases: "001/100",
                output: "3\n",
                note: Text("오른쪽, 아래, 오른쪽", "Right, down, right."),
            }],
            models: &[("py", MODEL)],
            vocabulary: Vocabulary(&[]),
        }
    }
}

const BALL: &dyn Definition = &Ball;

fn parse(text: &str) -> Grid {
    Cases::new(SPEC.format, text.as_bytes(), None).next().unwrap().unwrap()
}

#[test]
fn it_is_solved_and_replayed() {
    let grid = parse("Sample\n2 3\n001\n1 0 0\n");
    assert_eq!(BALL.solve(&grid), Some(3));
    let run = BALL.replay(1, BALL.trace(&grid, Lang::En));
    let text: String = scene::text::render(&run, false, Lang::En).collect();
    assert!(anstream::adapter::strip_str(&text).to_string().contains("  0 | @> v #1 \n  1 |#1  >  . \n"), "{text}");
    assert!(scene::svg::render(&run, Lang::Ko).contains("구르는 공"));
    let page = html::Page {
        title: "",
        source: "",
        scenes: vec![html::Scene { right: &run, other: None }],
        sections: Vec::new(),
    };
    assert!(html::render(&page, Lang::En).contains(r#""rows":2,"cols":3"#));
}

#[test]
fn it_is_judged_and_shrunk() {
    let task = &*Box::leak(Box::new(BuiltIn::new(BALL)));
    let right = assess_fake(task, &settings(), move |input, _| right_output(task, input)).judgement;
    assert_eq!((right.verdict, right.passed), (Verdict::Accepted, 30));
    let wrong = assess_fake(task, &settings(), |input, _| {
        let end = roll(&parse(input.text())).pop().unwrap();
        printing((end.row.min(2) + end.col).to_string())
    });
    assert_eq!(
        (wrong.judgement.verdict, wrong.counterexample().unwrap().input.text()),
        (Verdict::WrongAnswer, "4 1\n0\n0\n0\n0\n")
    );
}

#[test]
fn it_is_exported() {
    assert_eq!(
        oj::files(&Ball)[..2],
        [("test/sample-1.in", "2 3\n0 0 1\n1 0 0\n"), ("test/sample-1.out", "3\n")].map(|(a, b)| (a.into(), b.into()))
    );
    let package = kattis::files(&Ball);
    let file = |name: &str| &package.iter().find(|(path, _)| path == name).unwrap().1;
    assert!(
        file("statement/problem.en.md").contains("1 ≤ R, C ≤ 9")
            && file("input_validators/validate.py").contains(r#""square":false"#)
    );
    assert_eq!(file("submissions/accepted/ball.py"), MODEL);
}
