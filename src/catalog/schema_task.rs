//! A problem with a schema as the judge sees it: cases become text here.

use crate::lang::{Lang, Text};
use crate::paste::Reading;
use crate::problem::{
    Candidates, Draw, Feature, Input, Misreading, Mistakes, Outcome, Parameter, SchemaProblem, Size, Suite, Task,
    TaskError, Variant, significant_lines,
};
use crate::rng::Rng;
use crate::scene::{Checkpoints, Recorder, Run, Trace};
use crate::schema::{Case, Effort, Output, Role};
use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::time::Duration;

/// A fresh input of any size has its sides up to one of these. Small cases run quickly and show most faults.
const FRESH_SIDES: [usize; 4] = [8, 12, 20, 100];

pub(super) struct SchemaTask {
    problem: &'static SchemaProblem,
    variants: Vec<Variant>,
    suite: OnceLock<Vec<Input>>,
}

struct Parsed {
    case: Case,
    features: OnceLock<[Vec<Feature>; 1]>,
}

fn case(input: &Input) -> Option<&Case> {
    input.parsed().map(|parsed: &Parsed| &parsed.case)
}

impl SchemaTask {
    pub(super) fn new(problem: &'static SchemaProblem) -> Self {
        let variant = |mistake| Variant { mistake, parameter: Parameter::None, only_above: None };
        Self { problem, variants: problem.rules.forms().into_iter().map(variant).collect(), suite: OnceLock::new() }
    }

    fn input(&self, case: Case) -> Input {
        let size = Size { side: case.side(), cells: case.weight(), cases: 1 };
        Input::new(&self.problem.schema.text(&case), size, Parsed { case, features: OnceLock::new() })
    }

    /// Whether a line is one value as the contest would write it.
    fn is_value(&self, line: &str) -> bool {
        let number = line.parse::<i64>().ok().filter(|number| number.to_string() == line);
        match self.problem.schema.output {
            // Where the contest has a word for "no way", a -1 is that answer in another form.
            Output::NumberOr(none) if none.parse::<i64>().is_err() => {
                line == none || number.is_some_and(|number| number != -1)
            }
            _ => number.is_some(),
        }
    }

    fn measure(&self, case: &Case) -> Vec<Feature> {
        let (rows, cols, schema) = (case.board.rows() as u64, case.board.cols() as u64, self.problem.schema);
        let mut features = Vec::new();
        if schema.field(Role::Cols).is_some() {
            features.push(Feature::Holds(
                Text("행과 열의 수가 다를 때", "the numbers of rows and columns differ"),
                rows != cols,
            ));
            features.push(Feature::Numbers(Text("행의 수가", "the number of rows"), vec![rows]));
            features.push(Feature::Numbers(Text("열의 수가", "the number of columns"), vec![cols]));
        } else if schema.field(Role::Side).is_some() {
            features.push(Feature::Numbers(Text("N이", "N"), vec![rows]));
        }
        let outcome = self.problem.solve(case);
        if schema.output != Output::Numbers {
            features
                .push(Feature::Holds(Text("불가능하다고 답해야 할 때", "there is no way"), outcome == Outcome::NoWay));
            features.push(Feature::Numbers(Text("정답이", "the right answer"), Vec::from_iter(outcome.answer())));
        }
        features
    }
}

impl Task for SchemaTask {
    fn limits(&self) -> (Duration, u64) {
        (self.problem.about.time, self.problem.about.memory_mb)
    }

    fn sides(&self) -> RangeInclusive<usize> {
        self.problem.sizes()
    }

    fn small_side(&self) -> usize {
        self.problem.small_side
    }

    fn read(&self, text: &str) -> Result<Input, TaskError> {
        let mut reading =
            Reading::new(self.problem.schema, text.as_bytes(), None, false).map_err(TaskError::Unreadable)?;
        Ok(self.input(reading.inputs.swap_remove(0).case))
    }

    fn suite(&self) -> Result<&[Input], TaskError> {
        Ok(self.suite.get_or_init(|| Suite::of(self.problem).into_iter().map(|case| self.input(case)).collect()))
    }

    fn fresh(&self, draw: &Draw) -> Result<Vec<Input>, TaskError> {
        let (mut rng, (least, most)) = (Rng::new(draw.seed), self.sides().into_inner());
        let inputs = (0..draw.count).map(|_| {
            let sides = draw.sides.clone().unwrap_or_else(|| least..=rng.pick(&FRESH_SIDES).clamp(least, most));
            self.input(self.problem.any_case(self.problem.shapes, &sides, &mut rng))
        });
        Ok(inputs.collect())
    }

    fn is_valid(&self, input: &Input) -> Result<bool, TaskError> {
        Ok(case(input).is_some_and(|case| self.problem.schema.allows(case)))
    }

    fn solve(&self, input: &Input) -> Result<String, TaskError> {
        Ok(case(input).map(|case| self.problem.output(&self.problem.solve(case))).unwrap_or_default())
    }

    fn answers(&self, _: &Input, output: &str) -> Option<Vec<String>> {
        let lines = significant_lines(output);
        let has_form = lines.len() == 1 || lines.len() > 1 && self.problem.schema.output == Output::Numbers;
        (has_form && lines.iter().all(|line| self.is_value(line))).then(|| vec![lines.join("\n")])
    }

    fn smaller<'a>(&'a self, input: &'a Input, effort: Effort, start: usize) -> Candidates<'a> {
        let candidates = case(input).into_iter().flat_map(move |case| self.problem.schema.smaller(case, effort, start));
        Box::new(candidates.map(|(place, case)| (place, self.input(case))))
    }

    fn scene(&self, input: &Input, _: usize, lang: Lang) -> Option<Run> {
        let trace = self.problem.trace(&[], case(input)?, lang).ok()?;
        Some(Run::recorded(self.problem.about.title, self.solve(input).ok()?.trim_end().to_owned(), trace))
    }

    fn checkpoints(&self, input: &Input) -> Option<Checkpoints> {
        let (case, SchemaProblem { style, rules, .. }) = (case(input)?, self.problem);
        Recorder::checkpoints(style, case.board.rows(), case.board.cols(), |recorder| {
            drop(rules.run(&[], case, recorder))
        })
    }

    fn mistakes(&self) -> &dyn Mistakes {
        self
    }
}

impl Mistakes for SchemaTask {
    fn variants(&self) -> &[Variant] {
        &self.variants
    }

    fn predict(&self, chosen: &[usize], input: &Input) -> Option<Vec<String>> {
        let outcome = Some(self.problem.run(chosen, case(input)?)).filter(|outcome| *outcome != Outcome::Endless)?;
        Some(vec![self.problem.output(&outcome).trim_end().to_owned()])
    }

    fn trace(&self, chosen: &[usize], input: &Input, _: usize, lang: Lang) -> Option<Trace> {
        self.problem.trace(chosen, case(input)?, lang).ok()
    }

    fn example(&self, variant: usize) -> Option<Input> {
        self.problem.written(self.variants.get(variant)?.mistake.example).map(|case| self.input(case))
    }

    /// On these small boards, unrelated faults often give the same answers.
    fn allows_guesses(&self) -> bool {
        false
    }

    fn as_misread(&self, form: Misreading, input: &Input) -> Option<String> {
        // The sizes lead the first line, and a packed board is all the rest.
        let (schema, (sizes, rest)) = (self.problem.schema, input.text().split_once('\n')?);
        let text = match form {
            Misreading::SpacedRows => {
                schema.cells().filter(|cells| cells.is_packed)?;
                let spaced = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(" ") + "\n";
                format!("{sizes}\n{}", rest.lines().map(spaced).collect::<String>())
            }
            Misreading::SwappedSides => {
                schema.field(Role::Cols)?;
                let mut words: Vec<&str> = sizes.split(' ').collect();
                words.get_mut(..2)?.reverse();
                format!("{}\n{rest}", words.join(" "))
            }
        };
        (text != input.text()).then_some(text)
    }

    fn features<'a>(&self, input: &'a Input) -> &'a [Vec<Feature>] {
        input.parsed().map_or(&[], |parsed: &Parsed| parsed.features.get_or_init(|| [self.measure(&parsed.case)]))
    }
}
