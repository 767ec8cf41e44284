//! Small recorded scenes, of the sorts that problems make, in every view.

use super::html::{self, Page};
use super::{Colour, Figure, Frame, Kind, Mark, Recorder, Run, Sprite, Style, Tile, Trace, compare, json, svg, text};
use crate::grid::{Grid, Pos};
use crate::lang::{Lang, Text};
use crate::scene::Fact;
use serde_json::{Value, json};

const FROM_ONE: Style = Style { time_unit: Text("초", "second"), first_index: 1 };
const SNAKE: Kind = Kind::new(Text("뱀", "snake"), 'S', Colour::Green, Figure::Disc);
const APPLE: Kind = Kind::new(Text("사과", "apple"), 'a', Colour::Red, Figure::Disc);
const DUST: Kind = Kind::new(Text("먼지", "dust"), ' ', Colour::Orange, Figure::Heat);
const WALL: Kind = Kind::new(Text("벽", "wall"), '#', Colour::Slate, Figure::Solid);
const SEEN: Kind = Kind::new(Text("방문", "seen"), ' ', Colour::Blue, Figure::Tint);
const FISH_ICON: &str = "M14 50C26 20 62 20 78 44L95 30L91 50L95 70L78 56C62 80 26 80 14 50Z";
const FISH: Kind = Kind::new(Text("물고기", "fish"), ' ', Colour::Orange, Figure::Icon(FISH_ICON));

fn record(answer: &str, frames: Vec<(Grid<Tile>, Frame)>) -> Run {
    let mut recorder = Recorder::new(&FROM_ONE, frames[0].0.rows(), frames[0].0.cols(), Lang::En);
    frames.into_iter().for_each(|frame| recorder.add(|_| frame));
    Run::recorded(
        Text("예", "Sample"),
        answer.to_owned(),
        Trace::of_scene(recorder.finish().unwrap(), answer.parse().ok()),
    )
}

/// Eats two apples, turns down, and leaves the board.
fn snake() -> Run {
    let way = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (3, 2)].map(|(row, col)| Pos::new(row, col));
    let frames = (0..way.len()).map(|time| {
        let has_apple = |pos: Pos| pos.row == 0 && (time + 1..3).contains(&pos.col);
        let tiles = Grid::from_fn(3, 4, |pos| if has_apple(pos) { Tile::of(&APPLE) } else { Tile::FLOOR });
        let body = way[time.saturating_sub(2)..=time].iter().rev().copied();
        let snake = Sprite::new(&SNAKE, body).facing(if time < 3 { (0, 1) } else { (1, 0) });
        let frame = Frame::new("move", time as u64, "It <moves>.".to_owned()).sprites([snake]);
        (tiles, frame.gauge("length", Text("길이", "length"), time.min(2) as i64 + 1))
    });
    record("5", frames.collect())
}

/// Each second has two phases. The first wind leaves `blown` in the corner.
fn dust(blown: i32) -> Run {
    let phases = [
        ("start", 0, [0, 12345, 0, 7]),
        ("spread", 1, [2469, 7407, 1, 2474]),
        ("wind", 1, [blown, 2474, 2469, 1]),
        ("end", 1, [blown, 2474, 2469, 1]),
    ];
    let frames = phases.map(|(kind, time, values)| {
        let tiles = Grid::from_fn(2, 3, |pos| match pos.col {
            0 => Tile::of(&WALL),
            col => Tile::of(&DUST).showing(values[2 * pos.row + col - 1]),
        });
        let wind = [(1, 1), (1, 2), (0, 2), (0, 1)].map(|(row, col)| Pos::new(row, col));
        let frame = Frame::new(kind, time, format!("The {kind}.")).route(wind.into_iter().filter(|_| kind == "wind"));
        (tiles, frame.gauge("change", Text("변화", "change"), -(time as i64)))
    });
    record("12351", frames.into())
}

/// Sixteen fish with all eight facings. Two swap along a diagonal, and a jump crosses the board.
fn fish() -> Run {
    const FACINGS: [(isize, isize); 8] = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];
    let frames = [false, true].map(|is_swapped| {
        let fish = (0..16).map(|index| {
            let at = if is_swapped && [0, 5].contains(&index) { 5 - index } else { index };
            Sprite::new(&FISH, [Pos::new(at / 4, at % 4)]).numbered(index as i32 + 1).facing(FACINGS[index % 8])
        });
        let mut frame = Frame::new("swim", 0, "They swim.".to_owned()).sprites(fish);
        if is_swapped {
            frame = frame.route([Pos::new(0, 0), Pos::new(1, 1)]).route([Pos::new(3, 0), Pos::new(0, 3)]);
            frame = frame.marking(Mark::Chosen, Text("목표", "chosen"), [Pos::new(0, 3)]);
        }
        (Grid::filled(4, 4, Tile::FLOOR), frame)
    });
    record("33", frames.into())
}

/// A search that spreads from the top left corner, one frame for each distance.
fn search(rows: usize, cols: usize) -> Run {
    let frames = (0..rows + cols - 1).map(|time| {
        let tiles = Grid::from_fn(rows, cols, |pos| match pos.row + pos.col {
            distance if distance <= time => Tile::of(&SEEN).showing(distance as i32),
            _ => Tile::FLOOR,
        });
        (tiles, Frame::new("spread", time as u64, format!("Distance {time}.")))
    });
    record(&"7\n".repeat(314), frames.collect())
}

/// From the left: a snake on an apple, two fish, a fish on a numbered apple, and a snake on a distance.
fn crowd() -> Run {
    let tiles = [Tile::of(&APPLE), Tile::FLOOR, Tile::of(&APPLE).showing(7), Tile::FLOOR.showing(1234)];
    let at = |kind, col| Sprite::new(kind, [Pos::new(0, col)]);
    let fish = [(1, 1), (1, 2), (2, 3)].map(|(col, number)| at(&FISH, col).numbered(number));
    let frame = Frame::new("start", 0, "They meet.".to_owned()).sprites([at(&SNAKE, 0), at(&SNAKE, 3)]).sprites(fish);
    record("0", vec![(Grid::from_fn(1, 4, |pos| tiles[pos.col]), frame)])
}

fn terminal(run: &Run) -> String {
    let text: String = text::render(run, false, Lang::En).collect();
    anstream::adapter::strip_str(&text).to_string()
}

fn page(right: Run, other: Option<Run>) -> String {
    let scenes = vec![html::Scene { right, other: other.map(|run| ("Mistaken".to_owned(), run)) }];
    html::render(&Page { title: "Sample", source: "in.txt", scenes, sections: Vec::new(), program: None }, Lang::Ko)
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
}

#[test]
fn a_snake_has_a_head_a_body_and_axes_from_one() {
    let frame = "[3] 3 seconds  length 3\nIt <moves>.\n      1  2  3  4\n  1 | .  s  s  . \n  2 | .  .  Sv . \n";
    assert_has(&terminal(&snake()), &["Ss snake,  a apple\n", frame]);
    assert_has(&svg::render(&snake(), Lang::En), &["body\" d=\"M250 150L250 50L150 50\"", "It &lt;moves&gt;."]);
    assert!(!page(snake(), None).contains("<moves>"));
    assert_eq!(snake().trace.steps[3].pos, Pos::new(1, 2));
    assert_eq!(snake().trace.steps[3].number("length"), Some(3));
}

#[test]
fn each_phase_of_a_second_is_a_frame() {
    let run = dust(7407);
    let wind = "  1 |     #   7407   2474<\n  2 |     #   2469>     1^\n";
    assert_has(&terminal(&run), &["[1] 1 second  change -1\nThe spread.", "[2] 1 second", " 12345 ", wind]);
    assert_has(&svg::render(&run, Lang::En), &[">12345<", "opacity=\"0.70\"", "opacity=\"0.10\""]);
    let corner = |event| run.trace.values_after(event).map(|values| values[Pos::new(0, 1)]);
    assert_eq!([0, 1, 2, 4].map(corner), [Some(Some(0)), Some(Some(2469)), Some(Some(7407)), None]);
    assert!(run.trace.steps.is_empty());
    assert_eq!(run.trace.events[1].fact("change"), Some(&Fact::Negative(-1)));
}

#[test]
fn numbered_fish_show_eight_facings() {
    let rows = "  1 |  1^   2<^  3<   4<v\n  2 |  5v   6v>  7>   8^>\n";
    assert_has(&terminal(&fish()), &[rows, "[4<v]"]);
    let sheet = svg::render(&fish(), Lang::En);
    assert_eq!(sheet.matches("class=\"facing\"").count(), 32);
    assert_has(&sheet, &[">16<", "rotate(45) scale", "rotate(-45) scale"]);
}

#[test]
fn all_that_shares_a_cell_is_seen() {
    assert_has(&terminal(&crowd()), &["  1 |   Sa   1/2  3/a7 S1234 \n"]);
    let sheet = svg::render(&crowd(), Lang::En);
    let apple_beside_snake = ["translate(0 0) scale(0.74)", "translate(38 39) scale(0.64)\"><use href=\"#k2\""];
    assert_has(&sheet, &apple_beside_snake);
    assert_has(&sheet, &["translate(100 0) scale(0.74)", "translate(138 38) scale(0.62)", ">7<", ">1234<"]);
}

#[test]
fn json_has_the_first_board_and_then_the_changes() {
    let mut line = Vec::new();
    json::write_recorded(&mut line, "snake", "5\n", &snake().trace).unwrap();
    let line: Value = serde_json::from_slice(&line).unwrap();
    assert_eq!((&line["answer"], &line["output"]), (&json!(5), &json!("5\n")));
    assert_eq!(line["steps"][1], json!({"time": 1, "row": 0, "col": 1, "length": 2}));
    assert_eq!(line["events"][0]["tiles"].as_array().unwrap().len(), 12);
    let sprite = json!({"kind": "snake", "cells": [[0, 1], [0, 0]], "facing": [0, 1], "number": null});
    assert_eq!(
        line["events"][1],
        json!({"kind": "move", "time": 1, "path": [[0, 1]], "tiles": [[0, 1, null, null]], "sprites": [sprite], "gauges": {"length": 2}})
    );
}

#[test]
fn a_board_of_any_shape_is_drawn_with_a_short_heading() {
    for (rows, cols) in [(1, 1), (1, 200), (200, 1), (50, 6), (100, 100)] {
        let run = search(rows, cols);
        assert_has(&terminal(&run), &[&format!("({rows}x{cols}, answer {}…)", "7 ".repeat(12))]);
        assert!(svg::render(&run, Lang::En).len() < 1_000_000 && page(run, None).len() < 1_000_000);
    }
    assert_has(&svg::render(&search(1, 200), Lang::En), &["12 of 200 frames", ">198</text>"]);
}

#[test]
fn a_mistaken_run_is_marked_where_it_first_differs() {
    let fault = |right: &Run, mistaken: &Run| {
        let mut scene = mistaken.trace.scene().into_owned();
        let frame = compare::mark_fault(&right.trace.scene(), &mut scene);
        (frame, scene.frames[frame].marks.pop().map(|marked| marked.2))
    };
    assert_eq!(fault(&dust(7407), &dust(0)), (2, Some(vec![Pos::new(0, 1)])));
    assert_eq!(fault(&dust(0), &dust(0)), (3, None));
    assert_eq!(fault(&search(2, 3), &search(3, 2)), (0, Some(vec![Pos::new(2, 0), Pos::new(2, 1)])));
    assert_has(&page(dust(7407), Some(dust(0))), &["\"fault\":2"]);
}
