//! A trace as one line of JSON, written piece by piece since a large run has millions of steps.

use super::Run;
use crate::grid::Pos;
use crate::problem::{Event, Fact};
use serde_json::{Value, json};
use std::io::{self, Write};

pub(crate) fn write(out: &mut impl Write, run: &Run) -> io::Result<()> {
    let trace = &run.trace;
    write!(
        out,
        r#"{{"problem":{},"case":{},"answer":{},"steps":"#,
        json!(run.problem.id()),
        run.case,
        json!(trace.answer)
    )?;
    let steps = trace
        .steps
        .iter()
        .map(|step| json!({"time": step.time, "row": step.pos.row, "col": step.pos.col, step.gauge.0: step.gauge.1}));
    write_list(out, steps)?;
    write!(out, r#","events":"#)?;
    write_list(out, trace.events.iter().map(event))?;
    writeln!(out, "}}")
}

fn write_list(out: &mut impl Write, items: impl Iterator<Item = Value>) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.enumerate() {
        write!(out, "{}{item}", if index == 0 { "" } else { "," })?;
    }
    out.write_all(b"]")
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
