//! A problem of plain grids as the judge sees it: grids become text here.

use crate::grid::Grid;
use crate::lang::Lang;
use crate::paste::Cases;
use crate::problem::{
    Candidates, Departure, Draw, Feature, GridProblem, Input, Mistakes, Size, Task, TaskError, Variant, Variations,
    Vocabulary, any_case, pack, significant_lines, written_cases,
};
use crate::rng::Rng;
use crate::scene::{Checkpoints, LARGEST_DRAWN_SIDE, MOST_DRAWN_STEPS, Run, Trace};
use crate::schema::{self, Answer, Effort, Format};
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// A fresh input of any size has its sides up to one of these. Small cases run quickly and show most faults.
const FRESH_SIDES: [usize; 4] = [8, 12, 20, usize::MAX];
const FRESH_CASES: u64 = 5;
/// Where a file can hold several cases, one small fresh input in so many holds two.
const PAIR_EVERY: usize = 4;
const LARGEST_TURNED_SIDE: usize = 8;

pub(super) struct GridTask {
    problem: &'static dyn GridProblem,
    variations: Box<dyn Variations>,
    suite: OnceLock<Vec<Input>>,
}

struct Parsed {
    cases: Vec<Grid>,
    answers: OnceLock<Vec<Answer>>,
    features: OnceLock<Vec<Vec<Feature>>>,
}

fn cases(input: &Input) -> &[Grid] {
    input.parsed().map_or(&[], |parsed: &Parsed| &parsed.cases)
}

impl GridTask {
    pub(super) fn new(problem: &'static dyn GridProblem) -> Self {
        Self { problem, variations: problem.variations(), suite: OnceLock::new() }
    }

    fn format(&self) -> &'static Format {
        &self.problem.spec().format
    }

    fn input(&self, cases: Vec<Grid>) -> Input {
        let size = Size {
            side: cases.iter().map(|grid| grid.rows().max(grid.cols())).max().unwrap_or(0),
            cells: cases.iter().map(|grid| grid.cells().len()).sum(),
            cases: cases.len(),
        };
        let text = self.format().input_text(&cases);
        Input::new(&text, size, Parsed { cases, answers: OnceLock::new(), features: OnceLock::new() })
    }

    fn valid_input(&self, cases: Vec<Grid>) -> Option<Input> {
        self.problem.spec().allows(&cases).then(|| self.input(cases))
    }

    fn right<'a>(&self, input: &'a Input) -> &'a [Answer] {
        input
            .parsed()
            .map_or(&[], |parsed: &Parsed| parsed.answers.get_or_init(|| self.problem.solve_all(&parsed.cases)))
    }

    fn texts(&self, answers: &[Answer]) -> Vec<String> {
        answers.iter().map(|&answer| self.format().answer_text(answer)).collect()
    }
}

impl Task for GridTask {
    fn limits(&self) -> (Duration, u64) {
        let about = &self.problem.spec().about;
        (about.time, about.memory_mb)
    }

    fn sides(&self) -> RangeInclusive<usize> {
        self.problem.spec().limits.size.clone()
    }

    fn read(&self, text: &str) -> Result<Input, TaskError> {
        let cases = Cases::new(*self.format(), text.as_bytes(), None).collect::<Result<_, _>>();
        Ok(self.input(cases.map_err(TaskError::Unreadable)?))
    }

    fn suite(&self) -> Result<&[Input], TaskError> {
        Ok(self.suite.get_or_init(|| self.problem.suite().into_iter().map(|cases| self.input(cases)).collect()))
    }

    fn fresh(&self, draw: &Draw) -> Result<Vec<Input>, TaskError> {
        let (mut rng, shapes, limits) = (Rng::new(draw.seed), self.problem.shapes(), &self.problem.spec().limits);
        let (least, most) = (*limits.size.start(), *limits.size.end());
        let inputs = (1..=draw.count).map(|number| {
            let (count, sides) = match &draw.sides {
                Some(sides) => (if number.is_multiple_of(PAIR_EVERY) { 2 } else { 1 }, sides.clone()),
                None => (FRESH_CASES, least..=rng.pick(&FRESH_SIDES).clamp(least, most)),
            };
            self.input((0..count.min(*limits.cases.end())).map(|_| any_case(&shapes, &sides, &mut rng)).collect())
        });
        Ok(inputs.collect())
    }

    fn is_valid(&self, input: &Input) -> Result<bool, TaskError> {
        Ok(self.problem.spec().allows(cases(input)))
    }

    fn solve(&self, input: &Input) -> Result<String, TaskError> {
        Ok(self.format().output_text(self.right(input)))
    }

    fn answers(&self, input: &Input, output: &str) -> Option<Vec<String>> {
        let lines = Some(significant_lines(output)).filter(|lines| lines.len() == input.size.cases)?;
        let answers = (1..).zip(lines).map(|(case, line)| self.format().read_output_line(case, line));
        Some(self.texts(&answers.collect::<Option<Vec<_>>>()?))
    }

    fn smaller<'a>(&'a self, input: &'a Input, effort: Effort, start: usize) -> Candidates<'a> {
        let candidates = schema::smaller(cases(input), self.format(), effort, start);
        Box::new(candidates.map(|(place, cases)| (place, self.input(cases))))
    }

    fn separated(&self, input: &Input) -> Vec<Input> {
        cases(input).iter().map(|grid| self.input(vec![grid.clone()])).collect()
    }

    fn joined(&self, inputs: &[Input]) -> Option<Vec<Input>> {
        let most = Some(*self.problem.spec().limits.cases.end() as usize).filter(|&most| most > 1)?;
        Some(pack(inputs.iter().flat_map(cases).cloned(), most).into_iter().map(|file| self.input(file)).collect())
    }

    fn with_blank_lines(&self, input: &Input) -> String {
        let spaced: String = cases(input).iter().map(|grid| self.format().case_text(grid) + "\n").collect();
        self.format().count_line(input.size.cases as u64) + &spaced
    }

    fn scene(&self, input: &Input, case: usize, lang: Lang) -> Option<Run> {
        let grid = cases(input).get(case).filter(|_| input.size.side <= LARGEST_DRAWN_SIDE)?;
        self.right(input).get(case).filter(|steps| steps.is_none_or(|steps| steps <= MOST_DRAWN_STEPS))?;
        Some(self.problem.replay(case as u64 + 1, self.problem.trace(grid, lang)))
    }

    fn checkpoints(&self, input: &Input) -> Option<Checkpoints> {
        cases(input).first().map(|grid| self.problem.checkpoints(grid))
    }

    fn mistakes(&self) -> &dyn Mistakes {
        self
    }
}

impl Mistakes for GridTask {
    fn variants(&self) -> &[Variant] {
        self.variations.variants()
    }

    fn predict(&self, chosen: &[usize], input: &Input) -> Option<Vec<String>> {
        let can_err = |&index: &usize| {
            self.variants()[index]
                .only_above
                .is_none_or(|bound| self.features(input).iter().any(|case| bound.is_exceeded(case)))
        };
        if chosen.iter().any(can_err) {
            self.variations.run(chosen, cases(input)).map(|answers| self.texts(&answers))
        } else {
            Some(self.texts(self.right(input)))
        }
    }

    fn trace(&self, chosen: &[usize], input: &Input, case: usize, lang: Lang) -> Option<Trace> {
        self.variations.trace(chosen, cases(input).get(..=case)?, lang)
    }

    fn example(&self, variant: usize) -> Option<Input> {
        self.valid_input(written_cases(self.variants().get(variant)?.mistake.example))
    }

    fn features<'a>(&self, input: &'a Input) -> &'a [Vec<Feature>] {
        let measure = || cases(input).iter().map(|grid| self.problem.features(grid)).collect();
        input.parsed().map_or(&[], |parsed: &Parsed| parsed.features.get_or_init(measure))
    }

    /// The empty cells that would change the first case's answer if they held 1.
    fn sensitivity(&self, input: &Input) -> usize {
        let (Some(grid), Some(right)) = (cases(input).first(), self.right(input).first()) else { return 0 };
        let filled = grid.positions().filter(|&pos| grid[pos] == 0).map(|pos| {
            let mut filled = grid.clone();
            filled[pos] = 1;
            filled
        });
        self.problem.solve_all(&filled.collect::<Vec<_>>()).iter().filter(|&answer| answer != right).count()
    }

    fn turned(&self, input: &Input) -> Vec<Input> {
        let small = cases(input).iter().filter(|grid| grid.rows() <= LARGEST_TURNED_SIDE);
        small.flat_map(|grid| (1..8).filter_map(|which| self.valid_input(vec![grid.turned(which)]))).collect()
    }

    fn departures(&self, input: &Input, case: usize, answer: &str) -> Vec<Arc<dyn Departure>> {
        cases(input).get(case).map_or_else(Vec::new, |grid| self.problem.departures(grid, answer.parse().ok()))
    }

    fn vocabulary(&self) -> Vocabulary {
        self.problem.lesson().vocabulary
    }
}
