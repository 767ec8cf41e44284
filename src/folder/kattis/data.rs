//! A package's test cases, each with the validators' arguments that it inherits from its groups.

use super::Words;
use crate::folder::contents::{Case, CaseSource, Flags, Folder, Unused};
use crate::folder::fault::Fault;
use crate::folder::files::{Files, joined};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;

const GROUP_SETTINGS: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
/// Groups nest a level or two. A link to a folder above would nest for ever.
const DEEPEST: usize = 8;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    #[serde(alias = "input_validator_args")]
    input_validator_flags: Option<Arguments>,
    #[serde(alias = "output_validator_args")]
    output_validator_flags: Option<Arguments>,
    /// Arguments for the judged program itself.
    args: Option<Words>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Arguments {
    ForAll(Words),
    ForOne { name: String, flags: Words },
    ByName(BTreeMap<String, Words>),
}

impl Arguments {
    fn by_name(&self) -> BTreeMap<String, Vec<String>> {
        match self {
            Self::ForAll(words) => [(String::new(), words.list())].into(),
            Self::ForOne { name, flags } => [(name.clone(), flags.list())].into(),
            Self::ByName(all) => all.iter().map(|(name, words)| (name.clone(), words.list())).collect(),
        }
    }
}

struct Reader<'a> {
    files: &'a Files<'a>,
    /// Those of `problem.yaml`, which come before any group's.
    common: &'a Flags,
    folder: &'a mut Folder,
}

pub(super) fn read(files: &Files, common: &Flags, folder: &mut Folder) -> Result<(), Fault> {
    let mut reader = Reader { files, common, folder };
    let flags = reader.group_flags("data", Arc::new(common.clone()))?;
    ["data/sample", "data/secret"].into_iter().try_for_each(|group| reader.group(group, Arc::clone(&flags)))
}

impl Reader<'_> {
    fn group_flags(&mut self, group: &str, inherited: Arc<Flags>) -> Result<Arc<Flags>, Fault> {
        GROUP_SETTINGS.iter().try_fold(inherited, |flags, name| self.flags(&joined(group, name), flags))
    }

    fn flags(&mut self, file: &str, inherited: Arc<Flags>) -> Result<Arc<Flags>, Fault> {
        let Settings { input_validator_flags: input, output_validator_flags: output, args } = self.files.yaml(file)?;
        if args.is_some_and(|args| !args.list().is_empty()) {
            self.folder.obstacle = Some(Fault::Unsupported { file: file.to_owned(), feature: "args" });
        }
        if input.is_none() && output.is_none() {
            return Ok(inherited);
        }
        let own = |output: Arguments| {
            self.common.output.iter().cloned().chain(output.by_name().into_values().flatten()).collect()
        };
        Ok(Arc::new(Flags {
            input: input.map_or_else(|| inherited.input.clone(), |input| input.by_name()),
            output: output.map_or_else(|| inherited.output.clone(), own),
        }))
    }

    fn group(&mut self, group: &str, inherited: Arc<Flags>) -> Result<(), Fault> {
        let (listing, flags) = (self.files.list(group)?, self.group_flags(group, inherited)?);
        let has = |name: String| listing.files.binary_search(&name).is_ok().then(|| joined(group, &name));
        for name in &listing.files {
            if let Some(stem) = name.strip_suffix(".in") {
                let own = has(format!("{stem}.yaml")).map(|file| self.flags(&file, Arc::clone(&flags))).transpose()?;
                self.folder.cases.push(Case {
                    source: CaseSource::File(joined(group, name)),
                    answer: has(format!("{stem}.ans")),
                    is_sample: group.starts_with("data/sample"),
                    flags: own.unwrap_or_else(|| Arc::clone(&flags)),
                });
            } else if name.strip_suffix(".ans").is_some_and(|stem| has(format!("{stem}.in")).is_none()) {
                self.folder.unused.push((Unused::AnswerWithoutInput, joined(group, name)));
            }
        }
        for inner in listing.folders.iter().map(|name| joined(group, name)) {
            if inner.ends_with(".files") {
                self.folder.obstacle = Some(Fault::Unsupported { file: inner, feature: ".files" });
            } else if inner.matches('/').count() > DEEPEST {
                return Err(Fault::unreadable(&inner, std::io::ErrorKind::InvalidFilename.into()));
            } else {
                self.group(&inner, Arc::clone(&flags))?;
            }
        }
        Ok(())
    }
}
