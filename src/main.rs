//! The `gridrun` command.

fn main() -> std::process::ExitCode {
    gridrun::__cli_main()
}
