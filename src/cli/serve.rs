//! `gridrun serve`.

use super::args::{Explain, check_folders, whole_number};
use super::running::Running;
use super::ui::{self, pick, say};
use super::{Failure, Status, output, problem};
use crate::lang::io_cause;
use crate::web::{self, Server};
use std::io;
use std::path::PathBuf;

/// A browser keeps unsent code for each port apart, so every start tries the same one.
const USUAL_PORT: u16 = 16236;

#[derive(clap::Args)]
#[command(after_help = pick(
    "채점기는 샌드박스가 아닙니다. 페이지에서 연 문제의 풀이 파일과 제출한 코드를 내 권한으로 실행합니다.",
    "The judge is not a sandbox: it runs what you submit, and the file for a problem that you open, with your rights.",
))]
pub(super) struct Options {
    #[arg(default_value = ".", help = pick(
        "내 풀이를 저장하는 폴더 (기본: 현재 폴더). 제출 기록은 그 안의 .gridrun에 남습니다",
        "The folder of your programs (default: the current one). Submissions are kept in its .gridrun",
    ))]
    folder: PathBuf,
    #[arg(long, value_name = "N", value_parser = whole_number(0, u16::MAX.into()), help = pick(
        "사용할 포트 (기본: 16236, 0이면 비어 있는 포트)",
        "The port to use (default: 16236; 0 takes a free one)",
    ))]
    port: Option<u64>,
    #[arg(long, help = pick("브라우저를 열지 않고 주소만 출력합니다", "Print the address, and do not open a browser"))]
    no_open: bool,
    #[command(flatten)]
    explain: Explain,
    #[command(flatten)]
    running: Running,
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    check_folders(&options.folder, pick("그 파일이 있는 폴더를 쓰세요", "name the folder that holds it"))?;
    let whole = |path: &std::path::Path| path.canonicalize().map_err(|error| Failure::unreadable(path, &error));
    let site = web::Options {
        folder: whole(&options.folder)?,
        problems: problem::problems_folder().map(whole).transpose()?,
        build: options.running.build(),
        threads: options.running.threads.count(),
        explain: options.explain.time(),
        lang: ui::lang(),
        is_stopped: ui::is_interrupted,
    };
    let server = bind(options.port.map(|port| port as u16))?;
    ui::catch_interrupts();
    output::print_plain(&format!("{}\n", server.address()))?;
    ui::tell(pick(
        "위 주소를 브라우저로 열어 연습하세요. 이 창은 켜 두고, 끝낼 때 Ctrl-C를 누르세요.",
        "Practise at that address in your browser. Leave this window open, and press Ctrl-C to end.",
    ));
    if !options.no_open && open::that_detached(server.address()).is_err() {
        ui::note(pick(
            "브라우저를 열지 못했습니다. 위 주소를 끝까지 복사해서 직접 여세요",
            "could not start a browser; copy the whole address into one",
        ));
    }
    server.run(site).map_err(|error| unstarted(&error))?;
    Ok(Status::Done)
}

fn bind(chosen: Option<u16>) -> Result<Server, Failure> {
    let port = chosen.unwrap_or(USUAL_PORT);
    // Windows answers "permission denied" for a port that it has reserved.
    let is_taken =
        |error: &io::Error| matches!(error.kind(), io::ErrorKind::AddrInUse | io::ErrorKind::PermissionDenied);
    match Server::bind(port) {
        Err(error) if is_taken(&error) && chosen.is_none() => {
            ui::note(&say!(
                "{port}번 포트를 다른 프로그램이 쓰고 있어서 비어 있는 포트를 씁니다",
                "port {port} is in use, so a free one is taken"
            ));
            bind(Some(0))
        }
        Err(error) if is_taken(&error) && port != 0 => Err(Failure::new(
            say!("{port}번 포트는 이미 사용 중이거나 쓸 수 없는 포트입니다", "port {port} is in use, or reserved"),
            pick(
                "그 포트를 쓰는 프로그램을 끄거나, --port 0으로 비어 있는 포트를 쓰세요",
                "end the program that uses it, or take a free one with --port 0",
            ),
        )),
        bound => bound.map_err(|error| unstarted(&error)),
    }
}

fn unstarted(error: &io::Error) -> Failure {
    Failure::new(
        say!(
            "서버를 시작할 수 없습니다 ({cause})",
            "cannot start the server ({cause})",
            cause = io_cause(ui::lang(), error)
        ),
        pick(
            "보안 프로그램이 막고 있지 않은지 확인하세요. 터미널에서는 `gridrun judge --watch`로 연습할 수 있습니다",
            "check that no security program blocks it; in a terminal, practise with `gridrun judge --watch`",
        ),
    )
}
