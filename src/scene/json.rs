//! A trace as one line of JSON, written piece by piece since a large run has millions of steps.

use super::{Event, Fact, Narrate, Step};
use crate::grid::{Grid, Pos};
use crate::lang::Lang;
use crate::schema::Answer;
use serde_json::{Value, json};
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
        write_items(out, &mut before_step, part.steps.iter().map(step))?;
        write_items(&mut events, &mut before_event, part.events.iter().map(event))
    })?;
    write!(out, r#"],"events":["#)?;
    events.rewind()?;
    io::copy(events.get_mut(), out)?;
    writeln!(out, "]}}")
}

fn write_items(out: &mut impl Write, separator: &mut &str, mut items: impl Iterator<Item = Value>) -> io::Result<()> {
    items.try_for_each(|item| write!(out, "{}{item}", std::mem::replace(separator, ",")))
}

fn step(step: &Step) -> Value {
    json!({"time": step.time, "row": step.pos.row, "col": step.pos.col, step.gauge.0: step.gauge.1})
}

fn event(event: &Event) -> Value {
    let cells = |cells: &[Pos]| cells.iter().map(|pos| json!([pos.row, pos.col])).collect::<Value>();
    let mut object = json!({"kind": event.kind, "time": event.time, "path": cells(&event.path)});
    for (name, fact) in &event.facts {
        object[name] = match fact {
            Fact::Number(number) => json!(number),
            Fact::Flag(flag) => json!(flag),
            Fact::Word(word) => json!(word),
            Fact::Cells(list) => cells(list),
        };
    }
    object
}
