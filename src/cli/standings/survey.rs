//! The solutions in the folder that the command names, and what to say of all else in it.

use super::options::Options;
use crate::cli::ui::{self, pick, say};
use crate::cli::{Failure, args, problem};
use crate::lang::{io_cause, printable};
use crate::repository::{GitError, Ignored, Members, Problems, Reason, Repository, Whose};

pub(super) struct Survey {
    pub problems: Problems,
    pub repository: Repository,
    /// The repository's name.
    pub name: String,
}

impl Survey {
    pub(super) fn new(options: &Options) -> Result<Self, Failure> {
        args::check_folders(
            &options.folder,
            pick(
                "저장소의 폴더를 쓰세요. 파일 하나는 `gridrun judge 문제 파일`로 채점합니다",
                "name the repository's folder; one file is judged with `gridrun judge PROBLEM FILE`",
            ),
        )?;
        let members = Members::new(&options.folder, options.member.unwrap_or_default()).map_err(git_failure)?;
        let problems = Problems::under(problem::problems_folder());
        let mut ignored = Ignored::new(&options.folder, options.exclude.clone());
        let repository = Repository::read(&options.folder, &problems, &mut ignored, &members);
        for idle in ignored.exclusions.iter().filter(|exclusion| !exclusion.has_matched) {
            let pattern = printable(&idle.pattern);
            ui::note(&say!("--exclude {pattern}에 맞는 파일이 없습니다", "--exclude {pattern} matches nothing"));
        }
        Ok(Self { problems, repository, name: members.owner })
    }

    /// What was skipped, and the flags that may find more.
    pub(super) fn notes(&self, options: &Options) -> Vec<String> {
        let (Repository { skipped, members, .. }, lang) = (&self.repository, ui::lang());
        let mut notes = if options.list_skipped { skipped.listing(lang) } else { skipped.counts(lang) };
        if !notes.is_empty() && !options.list_skipped {
            notes.push(say!(
                "건너뛴 파일을 보려면 --list-skipped를 붙이세요.",
                "Add --list-skipped to see those files."
            ));
        }
        if skipped.has(Reason::UnknownNumber) && problem::problems_folder().is_none() {
            notes.push(say!(
                "내장되지 않은 문제도 채점하려면 `--problems 문제폴더`를 붙이세요.",
                "Add `--problems DIR` to judge problems that are not built in."
            ));
        }
        let (name, has_owner) = (printable(&self.name), members.contains(&self.name));
        // Weeks and dates have digits, and a single first folder may hold all the members.
        let numbered = members.iter().filter(|member| member.contains(|c: char| c.is_ascii_digit())).count();
        notes.extend(match options.member {
            None if has_owner && members.len() == 1 => Some(say!(
                "한 사람의 저장소로 보았습니다. 여러 사람이 쓴다면 --member 2, last, author 중 하나를 붙이세요.",
                "This was taken for one person's repository. For a group's, add --member 2, last or author."
            )),
            None if members.len() == 1 || 2 * numbered > members.len() => Some(say!(
                "첫 번째 폴더가 멤버가 아니라면 --member 2, last, author, none 중 하나를 붙이세요.",
                "If the first folders are not the members, add --member 2, last, author or none."
            )),
            Some(Whose::Owner) => None,
            _ => has_owner.then(|| {
                say!(
                    "멤버를 알 수 없는 파일은 저장소 이름({name})으로 묶었습니다.",
                    "Files with no member of their own stand under the repository's name, {name}."
                )
            }),
        });
        notes
    }
}

fn git_failure(error: GitError) -> Failure {
    match error {
        GitError::Unstarted(error) => Failure::new(
            say!(
                "git을 실행할 수 없습니다 ({cause})",
                "cannot start git ({cause})",
                cause = io_cause(ui::lang(), &error)
            ),
            pick(
                "git을 설치하거나, --member 2처럼 폴더로 멤버를 정하세요",
                "install git, or name a folder's level, as in --member 2",
            ),
        ),
        GitError::Refused(said) => Failure::new(
            say!("git 기록을 읽을 수 없습니다: {said}", "cannot read the git history: {said}"),
            pick(
                "ZIP으로 받은 폴더에는 기록이 없습니다. git clone으로 받거나, --member 2처럼 폴더로 멤버를 정하세요",
                "a folder from a ZIP file has none; use git clone, or name a folder's level, as in --member 2",
            ),
        ),
        GitError::Shallow => Failure::new(
            pick(
                "최근 커밋만 받은 저장소라서 작성자를 알 수 없습니다",
                "the clone is shallow, so it does not tell who wrote what",
            ),
            pick(
                "`git fetch --unshallow`를 실행하세요. GitHub Actions에서는 checkout에 `fetch-depth: 0`을 쓰세요",
                "run `git fetch --unshallow`; in GitHub Actions, give checkout `fetch-depth: 0`",
            ),
        ),
    }
}
