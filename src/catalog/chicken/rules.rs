//! Every choice of M shops, over a table of the distances from each shop to each house.

use super::{HOUSE, SHOP, story};
use crate::grid::Pos;
use crate::problem::Outcome;
use crate::scene::Recorder;
use crate::schema::Case;

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub choose: fn(&City, usize) -> Shops,
    /// What the search for a house's nearest shop starts from, given N.
    pub first_distance: fn(usize) -> i16,
    pub resets_distance: bool,
    /// What the search for the least total starts from.
    pub first_total: i64,
}

pub(super) const RIGHT: Rules =
    Rules { choose: best, first_distance: |_| i16::MAX, resets_distance: true, first_total: i64::MAX };

/// A bit for each shop, in reading order.
pub(super) type Shops = u32;

pub(super) struct City<'a> {
    rules: &'a Rules,
    side: usize,
    pub houses: Vec<Pos>,
    pub shops: Vec<Pos>,
    /// By shop, and then by house.
    distances: Vec<Vec<i16>>,
}

pub(super) fn run(rules: &Rules, case: &Case, recorder: &mut Recorder) -> Outcome {
    let [houses, shops] = [HOUSE, SHOP].map(|value| Vec::from_iter(case.board.holding(value)));
    let distances =
        shops.iter().map(|shop| houses.iter().map(|&house| shop.distance(house) as i16).collect()).collect();
    let city = City { rules, side: case.side(), houses, shops, distances };
    let kept = (rules.choose)(&city, case.head.numbers[0] as usize);
    let answer = city.total(kept).min(rules.first_total);
    if recorder.is_on() {
        story::tell(&case.board, &city, kept, answer, recorder);
    }
    Outcome::Number(answer)
}

fn best(city: &City, count: usize) -> Shops {
    let choices = (0..1 << city.shops.len()).filter(|kept: &Shops| kept.count_ones() as usize == count);
    choices.min_by_key(|&kept| city.total(kept)).unwrap_or_default()
}

impl City<'_> {
    pub(super) fn members(&self, shops: Shops) -> impl Iterator<Item = usize> + use<> {
        (0..self.shops.len()).filter(move |shop| shops >> shop & 1 == 1)
    }

    /// Each house's distance to the nearest of these shops.
    pub(super) fn deliveries(&self, kept: Shops) -> Vec<i16> {
        let mut nearest = vec![(self.rules.first_distance)(self.side); self.houses.len()];
        for shop in self.members(kept) {
            nearest.iter_mut().zip(&self.distances[shop]).for_each(|(least, &own)| *least = own.min(*least));
        }
        if !self.rules.resets_distance {
            (1..nearest.len()).for_each(|house| nearest[house] = nearest[house].min(nearest[house - 1]));
        }
        nearest
    }

    pub(super) fn total(&self, kept: Shops) -> i64 {
        self.deliveries(kept).into_iter().map(i64::from).sum()
    }
}
