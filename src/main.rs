//! The `must-diagnose` command. Everything else is in the library.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    must_diagnose::run(std::env::args_os().collect())
}
