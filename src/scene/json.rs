//! A trace as one line of JSON, written piece by piece since a large run has up to a million steps.

use super::{Event, Fact, Frame, Narrate, Sprite, Step, Tile, Trace};
use crate::grid::{Grid, Pos};
use crate::lang::Lang;
use crate::schema::Answer;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;
use std::io::{self, BufWriter, Seek, Write};

/// The events wait for the last step in memory, and beyond this size in a temporary file.
const HELD_BYTES: usize = 16 << 20;

pub(crate) fn write(
    out: &mut impl Write,
    id: &str,
    narrator: &dyn Narrate,
    case: u64,
    grid: &Grid,
    answer: Answer,
) -> io::Result<()> {
    let answer = json!(answer);
    write!(out, r#"{{"problem":{},"case":{case},"answer":{answer},"steps":["#, json!(id))?;
    let mut events = BufWriter::new(tempfile::spooled_tempfile(HELD_BYTES));
    let (mut before_step, mut before_event) = ("", "");
    narrator.trace_in_parts(grid, Lang::En, &mut |part| {
        write_items(out, &mut before_step, part.steps.iter().map(Json))?;
        write_items(&mut events, &mut before_event, part.events.iter().map(Json))
    })?;
    write!(out, r#"],"events":["#)?;
    events.rewind()?;
    io::copy(events.get_mut(), out)?;
    writeln!(out, "]}}")
}

/// The line of a recorded run, whose `output` is what a right program prints.
pub(crate) fn write_recorded(out: &mut impl Write, id: &str, output: &str, trace: &Trace) -> io::Result<()> {
    let (id, answer, output) = (json!(id), json!(trace.answer), json!(output));
    write!(out, r#"{{"problem":{id},"case":1,"answer":{answer},"output":{output},"steps":["#)?;
    write_items(out, &mut "", trace.steps.iter().map(Json))?;
    write!(out, r#"],"events":["#)?;
    if let Some(scene) = &trace.scene {
        let board: Vec<_> = scene.tiles.positions().map(|pos| (pos, scene.tiles[pos])).collect();
        let frames = scene.frames.iter().zip(&trace.events).enumerate();
        let events = frames.map(|(index, (frame, event))| FrameEvent {
            frame,
            path: &event.path,
            tiles: if index == 0 { &board } else { &frame.changes },
        });
        write_items(out, &mut "", events)?;
    }
    writeln!(out, "]}}")
}

fn write_items(
    out: &mut impl Write,
    separator: &mut &str,
    mut items: impl Iterator<Item = impl Serialize>,
) -> io::Result<()> {
    items.try_for_each(|item| {
        out.write_all(std::mem::replace(separator, ",").as_bytes())?;
        Ok(serde_json::to_writer(&mut *out, &item)?)
    })
}

/// Writes a part straight to the output. As a `Value`, one event's cells could take a gigabyte.
struct Json<'a, T: ?Sized>(&'a T);

impl Serialize for Json<'_, Step> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Step { time, pos, gauge } = *self.0;
        serializer
            .collect_map([("time", time), ("row", pos.row as u64), ("col", pos.col as u64)].into_iter().chain(gauge))
    }
}

impl Serialize for Json<'_, [Pos]> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|pos| [pos.row, pos.col]))
    }
}

impl Serialize for Json<'_, Event> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("kind", self.0.kind)?;
        object.serialize_entry("time", &self.0.time)?;
        object.serialize_entry("path", &Json(&self.0.path[..]))?;
        for (name, fact) in &self.0.facts {
            match fact {
                Fact::Number(number) => object.serialize_entry(name, number),
                Fact::Negative(number) => object.serialize_entry(name, number),
                Fact::Flag(flag) => object.serialize_entry(name, flag),
                Fact::Word(word) => object.serialize_entry(name, word),
                Fact::Cells(cells) => object.serialize_entry(name, &Json(&cells[..])),
            }?;
        }
        object.end()
    }
}

struct FrameEvent<'a> {
    frame: &'a Frame,
    path: &'a [Pos],
    tiles: &'a [(Pos, Tile)],
}

impl Serialize for FrameEvent<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { frame, path, tiles } = *self;
        let tiles = tiles.iter().map(|(pos, tile)| (pos.row, pos.col, tile.kind.map(|kind| kind.name.1), tile.value));
        let gauges: serde_json::Value = frame.gauges.iter().map(|&(word, _, value)| (word, value)).collect();
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("kind", frame.kind)?;
        object.serialize_entry("time", &frame.time)?;
        object.serialize_entry("path", &Json(path))?;
        object.serialize_entry("tiles", &Vec::from_iter(tiles))?;
        object.serialize_entry("sprites", &Vec::from_iter(frame.sprites.iter().map(Json)))?;
        object.serialize_entry("gauges", &gauges)?;
        object.end()
    }
}

impl Serialize for Json<'_, Sprite> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("kind", self.0.kind.name.1)?;
        object.serialize_entry("cells", &Json(&self.0.cells[..]))?;
        object.serialize_entry("facing", &self.0.facing)?;
        object.serialize_entry("number", &self.0.number)?;
        object.end()
    }
}
