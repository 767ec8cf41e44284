//! gridrun beside its baselines, as whole processes, with the answers checked.
//!
//! `cargo bench` prints every table; `cargo bench -- worst` only the named ones. It needs Linux or
//! macOS with g++ and python3. `SEED` seeds the workloads.

#[cfg(unix)]
mod family;
#[cfg(unix)]
mod folder;
#[cfg(unix)]
mod inputs;
#[cfg(unix)]
mod measure;
#[cfg(unix)]
mod sections;
#[cfg(unix)]
mod standings;
#[cfg(unix)]
mod waiting;

#[cfg(unix)]
fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let scratch = tempfile::tempdir().expect("a temporary folder");
    std::env::set_current_dir(&scratch).expect("a temporary folder");
    sections::build_baselines();
    let all: [(&str, fn()); 11] = [
        ("workloads", sections::workloads),
        ("family", family::against_models),
        ("threads", sections::threads),
        ("start-up", sections::start_up),
        ("oj", sections::against_oj),
        ("worst", || sections::recipes("Worst inputs, one thread", inputs::WORST)),
        ("growth", || sections::recipes("Growth, one thread", inputs::GROWTH)),
        ("warm", waiting::warm_against_cold),
        ("waiting", waiting::waiting_times),
        ("folder", folder::first_against_second),
        ("standings", standings::first_against_second),
    ];
    all.iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
        .for_each(|(_, section)| section());
}

#[cfg(not(unix))]
fn main() {
    println!("The benchmark needs Linux or macOS.");
}
