//! `gridrun new`.

use super::output;
use super::ui::{self, pick, say};
use super::{Failure, Status, problem, shell};
use crate::folder::template;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(help = pick("새 폴더나 빈 폴더", "A new or empty folder"))]
    folder: PathBuf,
}

pub(super) fn run(Options { folder }: &Options) -> Result<Status, Failure> {
    output::write_folder(folder, &template::files(ui::lang()))?;
    let words = [problem::word_for(folder), shell::path_word(&folder.join("rejected_diagonal.py"))];
    let [problem, wrong] = words.map(|word| crate::lang::printable(&shell::quoted(&word.unwrap_or_default())));
    output::print(&say!(
        "{name} 폴더에 예시 문제를 만들었습니다. 이 파일들을 고쳐서 내 문제로 바꾸세요.\n\n  \
         description.md  문제 설명\n  \
         metadata.yaml   제목, 시간과 메모리 제한\n  \
         sample_1.in     예제 입력 (출력은 sample_1.out)\n  \
         correct.py      정답 코드\n  \
         generator.py    무작위 입력 생성기\n  \
         validator.py    입력이 조건에 맞는지 검사\n\n\
         일부러 틀리게 만든 풀이를 채점해 보세요:\ngridrun judge {problem} {wrong}\n",
        "Wrote an example problem to {name}. Edit these files to make it your own.\n\n  \
         description.md  the statement\n  \
         metadata.yaml   the title, and the limits on time and memory\n  \
         sample_1.in     a sample, with its output in sample_1.out\n  \
         correct.py      the reference program\n  \
         generator.py    prints a random input\n  \
         validator.py    checks that an input is legal\n\n\
         Try it on a program that is wrong on purpose:\ngridrun judge {problem} {wrong}\n",
        name = ui::shown(folder)
    ))?;
    Ok(Status::Done)
}
