//! The input validator of a package: a fixed Python program, with the problem's limits written into it.

use crate::lang::Lang;
use crate::problem::{Definition, Spec};
use crate::schema::{Bound, Field, Item, Promise, Role, Rule, Schema};
use serde_json::{Value, json};

const OWN_PROMISES: &str = "# The problem's own promises.\n";

pub(super) fn source(problem: Definition) -> String {
    match problem {
        Definition::Grids(problem) => of_grids(problem.spec()),
        Definition::Schema(problem) => of_schema(problem.schema),
    }
}

fn of_grids(Spec { format, limits, .. }: &Spec) -> String {
    let settings = json!({
        "many_cases": format.many_cases,
        "cases": [limits.cases.start(), limits.cases.end()],
        "size": [limits.size.start(), limits.size.end()],
        "top_value": limits.top_value.0,
        "marker": format.start_marker,
        "empty_corner": limits.empty_corner.is_some(),
    });
    include_str!("validate_grids.py").replacen("{}", &settings.to_string(), 1)
}

fn of_schema(schema: &Schema) -> String {
    let settings = json!({
        "fixed_side": schema.fixed_side().unwrap_or_default(),
        "items": schema.items.iter().filter_map(item).collect::<Value>(),
        "promises": schema.stated_promises().map(promise).collect::<Value>(),
    });
    let own = schema.stated_promises().enumerate().filter_map(|(index, promise)| {
        let Rule::Own { python, .. } = promise.rule else { return None };
        let body: String = python.lines().map(|line| format!("    {line}\n")).collect();
        Some(format!("@own_promises.append\ndef promise_{index}() -> bool:\n{body}\n"))
    });
    let own = OWN_PROMISES.to_owned() + &own.collect::<String>();
    include_str!("validate.py").replacen("{}", &format!("{settings:#}"), 1).replacen(OWN_PROMISES, &own, 1)
}

/// A factor, a field's name and a power.
fn bound(bound: Bound) -> Value {
    match bound {
        Bound::Fixed(number) => json!([number, "", 0]),
        Bound::Of(name) => json!([1, name, 1]),
        Bound::Twice(name) => json!([2, name, 1]),
        Bound::Squared(name) => json!([1, name, 2]),
    }
}

fn field(field: &Field) -> Value {
    let (role, letters) = match field.role {
        Role::Cell(first) => return json!({"name": field.name, "role": "cell", "first": first}),
        Role::Rows => ("rows", ""),
        Role::Cols => ("cols", ""),
        Role::Side => ("side", ""),
        Role::Count => ("count", ""),
        Role::Number => ("number", ""),
        Role::Letter(letters) => ("number", letters),
    };
    json!({"name": field.name, "role": role, "letters": letters, "least": bound(field.least), "most": bound(field.most)})
}

fn item(item: &Item) -> Option<Value> {
    let listed = |fields: &[Field]| fields.iter().map(field).collect::<Value>();
    let width = |fields: &[Field]| fields.iter().map(Field::width).sum::<usize>();
    Some(match *item {
        Item::Line(fields) => json!({"kind": "line", "width": width(fields), "fields": listed(fields)}),
        Item::Records { count, per_line, fields } => json!({
            "kind": "records", "count": bound(count), "per_line": per_line,
            "width": per_line * width(fields), "fields": listed(fields),
        }),
        Item::Board(ref cells) => json!({
            "kind": "board", "is_packed": cells.is_packed, "letters": cells.letters,
            "least": cells.contest.start(), "most": cells.contest.end(),
        }),
        Item::FixedSide(_) => return None,
    })
}

fn promise(promise: &Promise) -> Value {
    let mut written = match promise.rule {
        Rule::Count(value, least, most) => {
            json!({"rule": "count", "subject": value, "least": bound(least), "most": bound(most)})
        }
        Rule::Border(value) => json!({"rule": "border", "subject": value}),
        Rule::Corners(value) => json!({"rule": "corners", "subject": value}),
        Rule::On(value) => json!({"rule": "on", "subject": value}),
        Rule::Distinct(list) => json!({"rule": "distinct", "subject": list}),
        Rule::Increasing(list) => json!({"rule": "increasing", "subject": list}),
        Rule::Own { .. } => json!({"rule": "own", "subject": null}),
    };
    written["text"] = promise.text.get(Lang::En).into();
    written
}
