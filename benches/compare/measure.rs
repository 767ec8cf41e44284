//! Whole processes, timed in turns.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Each contender runs at least 3 times, and for about this long in all.
const ENOUGH: Duration = Duration::from_secs(2);

pub struct Contender {
    pub words: Vec<String>,
    pub input: Option<PathBuf>,
}

pub struct Measured {
    /// The fastest run, in seconds: on a shared machine, noise only ever adds time.
    pub time: f64,
    pub megabytes: f64,
    pub succeeded: bool,
    /// Of the output, which is not kept: a child's peak memory starts from this process's.
    pub digest: u32,
}

impl Contender {
    pub fn new(words: &[&str], input: Option<&Path>) -> Self {
        Self { words: words.iter().map(|word| word.to_string()).collect(), input: input.map(Path::to_owned) }
    }

    #[expect(clippy::zombie_processes, reason = "wait4 reaps it")]
    pub fn run(&self) -> Measured {
        let stdin = self.input.as_ref().map_or(Stdio::null(), |path| File::open(path).expect("an input").into());
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .stdin(stdin)
            .stdout(File::create("output").expect("a scratch file"))
            .stderr(Stdio::null());
        let (started, mut status) = (Instant::now(), 0);
        let child = command.spawn().unwrap_or_else(|error| panic!("{}: {error}", self.words[0]));
        // SAFETY: `rusage` is plain numbers, so zeroes are valid; the call writes only to it and to `status`.
        let usage = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage);
            usage
        };
        let time = started.elapsed().as_secs_f64();
        let megabytes = usage.ru_maxrss as f64 / if cfg!(target_os = "macos") { 1048576.0 } else { 1024.0 };
        Measured { time, megabytes, succeeded: status == 0, digest: digest("output") }
    }
}

fn digest(path: &str) -> u32 {
    let (mut file, mut hasher, mut buffer) =
        (File::open(path).expect("the output"), crc32fast::Hasher::new(), [0; 8192]);
    while let Ok(count @ 1..) = std::io::Read::read(&mut file, &mut buffer) {
        hasher.update(&buffer[..count]);
    }
    hasher.finalize()
}

/// Taking turns spreads any drift of the machine over all of them.
pub fn race<const N: usize>(contenders: [Contender; N]) -> [Measured; N] {
    let (started, mut rounds) = (Instant::now(), Vec::new());
    while rounds.len() < 3 || started.elapsed() < ENOUGH * N as u32 && rounds.len() < 101 {
        rounds.push(contenders.each_ref().map(Contender::run));
    }
    std::array::from_fn(|index| {
        let time = rounds.iter().map(|round| round[index].time).fold(f64::INFINITY, f64::min);
        let megabytes = rounds.iter().map(|round| round[index].megabytes).fold(0.0, f64::max);
        Measured { time, megabytes, ..rounds[0][index] }
    })
}
