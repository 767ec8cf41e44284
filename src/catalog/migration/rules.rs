//! Each day finds all unions, and then evens them out. That lowers the sum of the squares, so the days end.

use crate::grid::{Grid, Pos};
use crate::lang::{Text, tr};
use crate::problem::Outcome;
use crate::scene::{Colour, Content, Due, Figure, Frame, Kind, Mark, Phase, Recorder, START, Style, Tile};
use crate::schema::{Board, Case};

#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// How far inside L and R a difference must lie.
    pub margins: (i32, i32),
    pub ignores_sign: bool,
    pub keeps_unions_apart: bool,
    pub any_union_counts: bool,
    pub counts_days: bool,
    pub counts_quiet_day: bool,
}

pub(super) const RIGHT: Rules = Rules {
    margins: (0, 0),
    ignores_sign: true,
    keeps_unions_apart: true,
    any_union_counts: true,
    counts_days: true,
    counts_quiet_day: false,
};

pub(super) static STYLE: Style = Style { time_unit: Text("일", "day"), first_index: 1 };
static PEOPLE: Kind = Kind::new(Text("인구", "population"), ' ', Colour::Green, Figure::Heat);
static DAY: Phase = Phase {
    when: Text("{n}일째 인구 이동이 끝난 뒤", "After the movement of day {n}"),
    content: Content::Values,
    is_decisive: true,
};

struct World<'a> {
    rules: &'a Rules,
    people: Board,
    /// The differences that open a border.
    opening: std::ops::RangeInclusive<i32>,
    /// The last day on which each country was looked at.
    seen: Grid<u64>,
}

pub(super) fn run(rules: &Rules, Case { board, head, .. }: &Case, recorder: &mut Recorder) -> Outcome {
    let (low, high) = (head.numbers[0], head.numbers[1]);
    let mut world = World {
        rules,
        people: board.clone(),
        opening: low + rules.margins.0..=high - rules.margins.1,
        seen: board.like(0),
    };
    recorder.add(|lang| {
        world.picture(
            "start",
            0,
            tr!(
                lang,
                "처음 인구입니다. L은 {low}, R은 {high}입니다.",
                "The populations at the start. L is {low}, and R is {high}."
            ),
        )
    });
    recorder.check(&START, 0, || board.map(|_, people| Due::Value(people)));
    let (mut starts, mut days, mut counted): (Vec<Pos>, _, _) = (board.positions().collect(), 0, 0);
    loop {
        let (mut unions, mut last_is_alone) = (Vec::new(), false);
        for &start in &starts {
            if std::mem::replace(&mut world.seen[start], days + 1) != days + 1 {
                let union = world.union(start, days + 1);
                last_is_alone = union.is_none();
                unions.extend(union);
            }
        }
        if unions.is_empty() || last_is_alone && !rules.any_union_counts {
            break;
        }
        let (count, members) = (unions.len(), unions.concat());
        (days, counted) = (days + 1, counted + if rules.counts_days { 1 } else { count as i64 });
        recorder.add(|lang| {
            let (tiles, frame) = world.picture(
                "open",
                days,
                tr!(lang, "국경이 열려 연합이 {count}개 생깁니다.", "Borders open. Unions formed: {count}."),
            );
            (tiles, frame.marking(Mark::Chosen, Text("연합에 속한 나라", "in a union"), members.iter().copied()))
        });
        if !rules.keeps_unions_apart {
            unions = vec![members.clone()];
        }
        unions.iter().for_each(|union| world.share(union, days, recorder));
        recorder.check(&DAY, days, || world.people.map(|_, people| Due::Value(people)));
        // A border opens tomorrow only beside a country that has changed. Two mistakes depend on the whole scan.
        if rules.ignores_sign && rules.any_union_counts {
            starts = members;
        }
    }
    let answer = counted + i64::from(rules.counts_quiet_day);
    recorder.add(|lang| {
        world.picture(
            "end",
            days,
            tr!(lang, "인구 이동이 끝납니다. 답은 {answer}입니다.", "The movement ends. The answer is {answer}."),
        )
    });
    Outcome::Number(answer)
}

impl World<'_> {
    /// The union of `start`, unless that is alone.
    fn union(&mut self, start: Pos, day: u64) -> Option<Vec<Pos>> {
        let (mut union, mut pos) = (Vec::new(), start);
        for taken in 0.. {
            for next in self.people.neighbours(pos) {
                let gap = self.people[next] - self.people[pos];
                if self.seen[next] != day
                    && self.opening.contains(&if self.rules.ignores_sign { gap.abs() } else { gap })
                {
                    self.seen[next] = day;
                    union.push(next);
                }
            }
            let Some(&next) = union.get(taken) else { break };
            pos = next;
        }
        (!union.is_empty()).then(|| {
            union.push(start);
            union
        })
    }

    fn share(&mut self, union: &[Pos], day: u64, recorder: &mut Recorder) {
        let (total, count) = (union.iter().map(|&pos| self.people[pos]).sum::<i32>(), union.len() as i32);
        let share = total / count;
        union.iter().for_each(|&pos| self.people[pos] = share);
        recorder.add(|lang| {
            let caption = tr!(
                lang,
                "나라 {count}곳이 {total}명을 나눠 {share}명씩이 됩니다.",
                "{count} countries share out {total}, and get {share} each."
            );
            let (tiles, frame) = self.picture("share", day, caption);
            (tiles, frame.marking(Mark::Chosen, Text("연합에 속한 나라", "in a union"), union.iter().copied()))
        });
    }

    fn picture(&self, kind: &'static str, day: u64, caption: String) -> (Grid<Tile>, Frame) {
        (self.people.map(|_, people| Tile::of(&PEOPLE).showing(people)), Frame::new(kind, day, caption))
    }
}
