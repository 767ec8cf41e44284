//! An input in a format that gridrun does not know, which is read as it stands.

use super::is_stdin;
use crate::cli::Failure;
use crate::cli::ui::{self, pick, say};
use crate::folder::{LARGEST_FILE, with_plain_line_ends};
use crate::toolchain::languages::Language;
use encoding_rs::{Encoding, UTF_8};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

/// The input's name for messages, and its text.
pub(in crate::cli) fn read(
    file: Option<&Path>,
    encoding: Option<&'static Encoding>,
) -> Result<(String, String), Failure> {
    let path = file.unwrap_or(Path::new("-"));
    let name = if is_stdin(path) { pick("입력", "input").to_owned() } else { ui::shown(path) };
    if Language::of(path, false).is_some() {
        return Err(Failure::new(
            say!("입력이 아니라 소스 파일입니다: {name}", "{name} is a program, not an input"),
            pick("채점하려면 `gridrun judge 문제` 뒤에 쓰세요", "to judge it, use `gridrun judge PROBLEM`"),
        ));
    }
    if is_stdin(path) && io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        ui::tell(&say!(
            "입력을 붙여 넣은 뒤 새 줄에서 {keys}를 누르세요.",
            "Paste the input, and then press {keys} on a new line."
        ));
    }
    let (mut bytes, most) = (Vec::new(), LARGEST_FILE as u64 + 1);
    let read = match is_stdin(path) {
        true => io::stdin().take(most).read_to_end(&mut bytes),
        false => File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)),
    };
    if read.map_err(|error| Failure::unreadable(path, &error))? > LARGEST_FILE {
        return Err(Failure::new(
            say!("{name}: {most} MB를 넘습니다", "{name} is larger than {most} MB", most = LARGEST_FILE >> 20),
            pick("맞는 파일인지 확인하세요", "check that it is the right file"),
        ));
    }
    match encoding.unwrap_or(UTF_8).decode(&bytes) {
        (text, _, false) if !text.contains('\0') => Ok((name, with_plain_line_ends(&text))),
        _ => Err(Failure::new(
            say!("{name}: 텍스트로 읽을 수 없습니다", "{name} does not read as text"),
            pick(
                "UTF-8로 저장하거나 --encoding cp949처럼 인코딩을 지정하세요",
                "save it as UTF-8, or name its encoding, as in --encoding cp949",
            ),
        )),
    }
}
