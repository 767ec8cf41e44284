//! The best choice of shops, and then each house's delivery.

use super::rules::{City, Shops};
use crate::catalog::icons;
use crate::grid::Pos;
use crate::lang::{Text, tr};
use crate::scene::{Colour, Figure, Frame, Kind, Mark, Recorder, Style, Tile};
use crate::schema::Board;

const DRUMSTICK: &str = "M90 14C76 0 52 10 42 28C37 38 38 48 37 55L24 68C16 62 4 72 12 81L18 83L20 89C29 97 39 85 33 77L46 64C54 63 64 64 74 58C92 48 100 26 90 14Z";

pub(super) static STYLE: Style = Style { time_unit: Text("단계", "step"), first_index: 1 };
static HOUSE: Kind = Kind::new(Text("집", "house"), 'H', Colour::Blue, Figure::Icon(icons::HOUSE));
static SERVED: Kind = Kind::new(Text("집의 배달 거리", "a house's distance"), ' ', Colour::Blue, Figure::Tint);
static OPEN: Kind = Kind::new(Text("치킨집", "shop"), 'C', Colour::Orange, Figure::Icon(DRUMSTICK));
static CLOSED: Kind = Kind::new(Text("문 닫은 치킨집", "closed shop"), 'x', Colour::Slate, Figure::Outline(DRUMSTICK));

pub(super) fn tell(board: &Board, city: &City, kept: Shops, answer: i64, recorder: &mut Recorder) {
    let mut tiles = board.like(Tile::FLOOR);
    city.houses.iter().for_each(|&house| tiles[house] = Tile::of(&HOUSE));
    city.shops.iter().for_each(|&shop| tiles[shop] = Tile::of(&OPEN));
    recorder.add(|lang| {
        (
            tiles.clone(),
            Frame::new(
                "start",
                0,
                tr!(lang, "치킨집이 모두 문을 연 도시입니다.", "The city, with all its shops open."),
            ),
        )
    });
    city.members(!kept).for_each(|shop| tiles[city.shops[shop]] = Tile::of(&CLOSED));
    let open: Vec<Pos> = city.members(kept).map(|shop| city.shops[shop]).collect();
    recorder.add(|lang| {
        let (count, all) = (open.len(), city.shops.len());
        let caption =
            tr!(lang, "치킨집 {all}곳 중 {count}곳을 이렇게 남깁니다.", "This choice keeps {count} of {all}.");
        (
            tiles.clone(),
            Frame::new("choose", 1, caption).marking(Mark::Chosen, Text("남긴 치킨집", "kept"), open.iter().copied()),
        )
    });
    let (mut time, mut total) = (1, 0);
    for (&house, distance) in city.houses.iter().zip(city.deliveries(kept)) {
        tiles[house] = Tile::of(&SERVED).showing(distance.into());
        (time, total) = (time + 1, total + i64::from(distance));
        recorder.add(|lang| {
            let (at, shop) =
                (STYLE.place(house), open.iter().copied().min_by_key(|shop| shop.distance(house)).unwrap_or(house));
            let mut route = vec![shop, Pos::new(shop.row, house.col), house];
            route.dedup();
            let frame = Frame::new(
                "deliver",
                time,
                tr!(lang, "{at}의 배달 거리는 {distance}입니다.", "The distance for {at} is {distance}."),
            );
            (tiles.clone(), frame.route(route).gauge("total", Text("거리의 합", "total"), total))
        });
    }
    recorder.add(|lang| {
        (
            tiles,
            Frame::new("end", time, tr!(lang, "답은 {answer}입니다.", "The answer is {answer}.")).gauge(
                "total",
                Text("거리의 합", "total"),
                total,
            ),
        )
    });
}
