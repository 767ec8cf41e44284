//! Imports point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each may use only those before it.
const LAYERS: &[&str] = &[
    "lang",
    "rng",
    "grid",
    "typeset",
    "system",
    "cache",
    "watch",
    "schema",
    "paste",
    "scene",
    "problem",
    "exec",
    "toolchain",
    "judge",
    "explain",
    "assess",
    "present",
    "folder",
    "export",
    "catalog",
    "repository",
    "standings",
    "web",
    "cli",
];
/// The names that the crate's root passes on, and their layers.
const PASSED_ON: &[(&str, &str)] = &[
    ("Lang", "lang"),
    ("Grid", "grid"),
    ("GridError", "grid"),
    ("Pos", "grid"),
    ("Cases", "paste"),
    ("InputError", "paste"),
    ("InputErrorKind", "paste"),
    ("Problem", "catalog"),
    ("Case", "catalog"),
    ("Solution", "catalog"),
    ("Trace", "scene"),
    ("Event", "scene"),
    ("Step", "scene"),
    ("Fact", "scene"),
    ("Answer", "schema"),
];

/// The first name of each path that starts with `crate::`, outside comments and tests.
fn used(source: &str) -> BTreeSet<&str> {
    let code = source.split("\n#[test]").next().unwrap().lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    let each = paths.flat_map(|path| path.strip_prefix('{').map_or(vec![path], |list| list.split(", ").collect()));
    let names = each.map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap());
    names.map(|name| PASSED_ON.iter().find(|known| known.0 == name).map_or(name, |known| known.1)).collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut upward = BTreeMap::new();
    for file in walkdir::WalkDir::new(&src).into_iter().map(|entry| entry.unwrap().into_path()) {
        let path = file.strip_prefix(&src).unwrap().to_string_lossy().into_owned();
        let is_exempt = ["tests.rs", "testing.rs"].iter().any(|end| path.ends_with(end))
            || file.parent().unwrap().ends_with("tests")
            || ["lib.rs", "main.rs"].contains(&&*path);
        if path.ends_with(".rs") && !is_exempt {
            let rank = |layer: &str| {
                LAYERS.iter().position(|&known| known == layer).unwrap_or_else(|| panic!("{path}: {layer} is no layer"))
            };
            let (own, source) =
                (rank(path.split(['/', '\\', '.']).next().unwrap()), std::fs::read_to_string(&file).unwrap());
            upward.extend(
                used(&source)
                    .into_iter()
                    .filter(|&layer| rank(layer) > own)
                    .map(|layer| (path.clone(), layer.to_owned())),
            );
        }
    }
    assert_eq!(upward, BTreeMap::new());
}

#[test]
fn every_form_of_import_is_seen() {
    let source =
        "use crate::judge::Trial;\nuse crate::{Problem, system};\n// crate::cli\nlet x = crate::rng::Rng::new(1);";
    assert_eq!(Vec::from_iter(used(source)), ["catalog", "judge", "rng", "system"]);
}
