//! `gridrun gen`.

use super::args::{ProblemArg, all_cores, near_miss, whole_number};
use super::folder::{self, Opened};
use super::output;
use super::problem::Named;
use super::ui::{self, pick, say};
use super::{Failure, Status};
use crate::folder::{Fault, Part};
use crate::lang::printable;
use crate::{Problem, typeset};
use std::hash::{BuildHasher, RandomState};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    of: ProblemArg,
    #[arg(long, value_name = "S", value_parser = whole_number(0, u64::MAX), help = pick(
        "시드가 같으면 어디서나 같은 입력이 나옵니다 (기본: 새 시드)",
        "The same seed gives the same input everywhere (default: a new one)",
    ))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = whole_number(1, u64::MAX), help = pick(
        "격자의 크기. 정사각형이 아니면 긴 변 (기본: 대회 제한 안에서 무작위)",
        "The grid's size, or its longer side (default: any within the contest's limits)",
    ))]
    size: Option<u64>,
    #[arg(long, value_name = "T", value_parser = whole_number(0, u64::MAX), help = pick(
        "케이스 수. 입력이 T로 시작하는 문제에만 씁니다 (기본: 1)",
        "The number of cases, where the input starts with T (default: 1)",
    ))]
    cases: Option<u64>,
    #[arg(long, value_name = "NAME", help = pick("격자의 모양. 목록은 `gridrun gen 문제 --help`로 봅니다. 문제 폴더에서는 생성기의 파일 이름 (기본: 무작위)", "A shape, as `gridrun gen PROBLEM --help` lists them, or the file name of a folder's generator (default: any)"))]
    shape: Option<String>,
}

/// A problem's shapes, for the help.
pub(super) fn shape_list(problem: Problem) -> String {
    let rows = problem.definition().shapes().into_iter().map(|(name, about, sizes)| {
        vec![format!("  {name}"), format!("{}-{}", sizes.start(), sizes.end()), about.get(ui::lang()).to_owned()]
    });
    let table = typeset::table(&[pick("  모양", "  shape"), "N", ""], &rows.collect::<Vec<_>>());
    format!("{}:\n{table}", typeset::paint(typeset::BOLD.underline(), problem.id()))
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let (problem, cases) = match &options.of.problem {
        Named::BuiltIn(problem) => (problem.definition(), options.cases.unwrap_or(1)),
        Named::Folder(path) => return folder::open(path, all_cores(), |opened| by_generator(options, opened)),
    };
    let (id, shapes) = (problem.about().id, problem.shapes());
    if cases != 1 && !problem.has_many_cases() {
        return Err(Failure::new(
            say!("{id}의 입력에는 케이스가 하나뿐입니다", "an input of {id} holds exactly one case"),
            pick("--cases를 빼고, --seed를 바꿔 가며 만드세요", "leave --cases out, and vary --seed"),
        ));
    }
    let sizes = options.size.map_or(problem.sizes(), |size| size as usize..=size as usize);
    let names: Vec<&str> = shapes.iter().map(|(name, ..)| *name).collect();
    let shape = options.shape.as_ref().map(|name| find_shape(&names, name)).transpose()?;
    // The first shape comes in every size that any has.
    let (name, _, own) = &shapes[shape.unwrap_or(0)];
    if own.start() > sizes.end() || own.end() < sizes.start() {
        return Err(Failure::new(
            match shape {
                Some(_) => {
                    say!("{name} 모양은 그 크기로 만들 수 없습니다", "the shape {name} does not come in that size")
                }
                None => say!("{id}의 입력은 그 크기로 만들 수 없습니다", "an input of {id} does not come in that size"),
            },
            match (own.start(), own.end()) {
                (least, most) if least == most => {
                    say!("크기는 늘 {most}입니다. --size를 빼세요", "its size is always {most}; leave --size out")
                }
                (least, most) => say!("--size를 {least}~{most}에서 고르세요", "choose a --size from {least} to {most}"),
            },
        ));
    }
    let seed = options.seed.unwrap_or_else(noted_seed);
    if problem.has_many_cases() {
        output::print_plain(&format!("{cases}\n"))?;
    }
    (0..cases).zip(problem.drawn(shape, sizes, seed)).try_for_each(|(_, text)| output::print_plain(&text))?;
    Ok(Status::Done)
}

/// Each of a folder's generators is a shape.
fn by_generator(options: &Options, opened: &Opened) -> Result<Status, Failure> {
    let (folder, programs) = (opened.folder, &opened.task.programs);
    if folder.generators.is_empty() {
        return opened.finish(Err(Fault::Missing(Part::Generator, folder.layout)));
    } else if options.size.is_some() || options.cases.is_some() {
        return Err(Failure::new(
            pick("문제 폴더의 생성기에는 시드만 줄 수 있습니다", "a folder's generator takes only a seed"),
            pick(
                "--size와 --cases를 빼고, --seed를 바꿔 가며 만드세요",
                "leave --size and --cases out, and vary --seed",
            ),
        ));
    }
    let names: Vec<&str> = folder.generators.iter().map(|generator| &*generator.file).collect();
    let named = |name: &String| {
        folder.generators.iter().position(|own| own.name() == name).map_or_else(|| find_shape(&names, name), Ok)
    };
    let (shape, seed) = (options.shape.as_ref().map(named).transpose()?, options.seed.unwrap_or_else(noted_seed));
    let generator = &folder.generators[shape.unwrap_or((seed % names.len() as u64) as usize)];
    programs.build(folder.validators.iter().chain([generator]));
    output::print_foreign(&opened.finish(programs.generate_valid(generator, seed))?).map(|()| Status::Done)
}

fn noted_seed() -> u64 {
    let seed = fresh_seed();
    ui::note(&say!(
        "같은 입력을 다시 만들려면 이 옵션을 붙이세요: --seed {seed}",
        "to make this input again, add --seed {seed}"
    ));
    seed
}

/// Short enough to type again.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

fn find_shape(names: &[&str], name: &str) -> Result<usize, Failure> {
    let names = || names.iter().map(|name| printable(name));
    names().position(|known| known.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let advice = match near_miss(name, names().map(|name| (name.clone(), name))) {
            Some(near) => say!("혹시 {near}인가요?", "did you mean {near}?"),
            None => {
                say!("이 중에서 고르세요: {all}", "choose one of: {all}", all = names().collect::<Vec<_>>().join(", "))
            }
        };
        Failure::new(say!("없는 모양입니다: {name}", "there is no shape {name}", name = printable(name)), advice)
    })
}
