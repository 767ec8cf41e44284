//! Two searches for each passenger. The first ends with the ring that holds the nearest ones, the second at the destination.

use super::{ROAD, story};
use crate::catalog::wave::Wave;
use crate::grid::{Dir, Grid, Pos};
use crate::lang::Text;
use crate::problem::Outcome;
use crate::scene::{Content, Phase, Recorder};
use crate::schema::{Board, Case};

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub dirs: [Dir; 4],
    /// One of the nearest passengers, who come in the order of the queue.
    pub choose: fn(&[Pos]) -> Option<Pos>,
    pub sees_own_cell: bool,
    /// The least fuel on arriving at a destination.
    pub least_left: i64,
    pub refunds_approach: bool,
    /// The length that a ride counts as when there is no way.
    pub blocked_ride: Option<i64>,
    pub must_serve_all: bool,
}

pub(super) const RIGHT: Rules = Rules {
    dirs: Dir::ALL,
    choose: |nearest| nearest.iter().copied().min(),
    sees_own_cell: true,
    least_left: 0,
    refunds_approach: false,
    blocked_ride: None,
    must_serve_all: true,
};

static FETCH: Phase = Phase {
    when: Text("{nth} 승객을 찾는 탐색에서", "In the search for the {nth} passenger"),
    content: Content::Search,
    is_decisive: false,
};
static RIDE: Phase = Phase {
    when: Text("{nth} 목적지로 가는 탐색에서", "In the search for the {nth} destination"),
    content: Content::Search,
    is_decisive: false,
};

pub(super) struct City<'a> {
    pub board: &'a Board,
    /// The number and the destination of the passenger who waits in each cell.
    pub waiting: Grid<Option<(usize, Pos)>>,
    pub taxi: Pos,
    pub fuel: i64,
    /// The passengers that have been fetched.
    pub trips: u64,
}

/// Why the taxi stops early.
pub(super) enum Failure {
    NoPassenger,
    Blocked(Pos),
    /// With the way that it cannot pay for.
    OutOfFuel(Vec<Pos>),
}

pub(super) fn run(rules: &Rules, Case { board, head, lists }: &Case, recorder: &mut Recorder) -> Outcome {
    let mut city =
        City { board, waiting: board.like(None), taxi: head.cells[0], fuel: head.numbers[0].into(), trips: 0 };
    lists[0].iter().zip(1..).for_each(|(trip, number)| city.waiting[trip.cells[0]] = Some((number, trip.cells[1])));
    recorder.add(|lang| story::start(&city, lang));
    let failure = lists[0].iter().find_map(|_| city.serve(rules, recorder).err());
    let failure = failure.filter(|failure| rules.must_serve_all || !matches!(failure, Failure::NoPassenger));
    recorder.add(|lang| story::end(&city, failure.as_ref(), lang));
    if failure.is_some() { Outcome::NoWay } else { Outcome::Number(city.fuel) }
}

impl City<'_> {
    /// A search from the taxi, up to the first ring with a cell that is wanted.
    fn search(&self, rules: &Rules, is_wanted: impl Fn(Pos) -> bool) -> Option<Wave> {
        let mut wave = Wave::new(self.board, [self.taxi]);
        wave.order = rules.dirs;
        while !wave.front.iter().any(|&pos| is_wanted(pos)) {
            wave.advance(|pos| self.board[pos] == ROAD).then_some(())?;
        }
        Some(wave)
    }

    fn serve(&mut self, rules: &Rules, recorder: &mut Recorder) -> Result<(), Failure> {
        let is_waiting = |pos: Pos| self.waiting[pos].is_some() && (rules.sees_own_cell || pos != self.taxi);
        let wave = self.search(rules, is_waiting).ok_or(Failure::NoPassenger)?;
        let nearest: Vec<Pos> = wave.front.iter().copied().filter(|&pos| is_waiting(pos)).collect();
        let origin = (rules.choose)(&nearest).ok_or(Failure::NoPassenger)?;
        let approach = i64::from(wave.depth);
        if approach > self.fuel {
            return Err(Failure::OutOfFuel(wave.route_to(origin)));
        }
        let (number, goal) = self.waiting[origin].take().ok_or(Failure::NoPassenger)?;
        (self.taxi, self.fuel, self.trips) = (origin, self.fuel - approach, self.trips + 1);
        recorder.add(|lang| story::fetch(self, number, goal, &wave.route_to(origin), &nearest, lang));
        recorder.check(&FETCH, self.trips, || wave.due(origin, |pos| self.board[pos] != ROAD));

        let wave = self.search(rules, |pos| pos == goal);
        let route = || wave.as_ref().map_or(Vec::new(), |wave| wave.route_to(goal));
        let ride = wave.as_ref().map(|wave| wave.depth.into()).or(rules.blocked_ride).ok_or(Failure::Blocked(goal))?;
        if self.fuel - ride < rules.least_left {
            return Err(Failure::OutOfFuel(route()));
        }
        let refill = 2 * (ride + if rules.refunds_approach { approach } else { 0 });
        (self.taxi, self.fuel) = (goal, self.fuel - ride + refill);
        recorder.add(|lang| story::ride(self, number, &route(), ride, refill, lang));
        wave.iter()
            .for_each(|wave| recorder.check(&RIDE, self.trips, || wave.due(goal, |pos| self.board[pos] != ROAD)));
        Ok(())
    }
}
