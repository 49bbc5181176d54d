//! Times the release binary against `gzip -t` and `rg -c`, and prints each ratio with peak memory.
//!
//!     cargo bench -- ARCHIVE [ROW...]
//!
//! ARCHIVE is a must-gather as a tar, compressed with gzip or xz. The larger variants are built
//! from it, and kept under `target/`. It needs gzip, rg and GNU time.

mod variants;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const BINARY: &str = env!("CARGO_BIN_EXE_must-diagnose");
const ROUNDS: usize = 7;

/// A command line, and the file that it reads on standard input.
struct Job(Vec<String>, Option<PathBuf>);

/// A name, what it is measured against, and a way to get both jobs.
type Row<'a> = (&'a str, &'a str, &'a dyn Fn() -> (Job, Job));

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let Some((archive, chosen)) = arguments.split_first() else {
        return println!(
            "usage: cargo bench -- ARCHIVE [plain|small|logs|namespaces|broken|journal]..."
        );
    };
    let inputs = variants::Inputs::of(Path::new(archive));
    let job = |words: &[&str], path: PathBuf| {
        Job(
            words.iter().map(|word| word.to_string()).chain([path.display().to_string()]).collect(),
            None,
        )
    };
    let analyze = |path| job(&[BINARY, "--format", "json"], path);
    let gzip = |path| job(&["gzip", "-t"], path);
    let journal = || {
        let stdin = Some(inputs.journal());
        let rg = job(&["rg", "-c", "-f"], inputs.journal_patterns());
        (Job(analyze("-".into()).0, stdin.clone()), Job(rg.0, stdin))
    };
    let rows: [Row; 6] = [
        ("plain", "gzip -t", &|| (analyze(inputs.plain()), gzip(inputs.plain()))),
        ("small", "gzip -t on plain", &|| (analyze(inputs.small()), gzip(inputs.plain()))),
        ("logs", "gzip -t", &|| (analyze(inputs.long_logs()), gzip(inputs.long_logs()))),
        ("namespaces", "plain", &|| (analyze(inputs.cloned_namespaces()), analyze(inputs.plain()))),
        ("broken", "gzip -t", &|| (analyze(inputs.broken()), gzip(inputs.broken()))),
        ("journal", "rg -c", &journal),
    ];
    println!(
        "{:<11} {:>8} {:>10} {:>6} {:>8}  yardstick",
        "input", "time", "yardstick", "ratio", "peak"
    );
    for (name, against, jobs) in rows {
        if chosen.is_empty() || chosen.iter().any(|wanted| wanted == name) {
            let (ours, theirs) = jobs();
            let rounds = if name == "journal" { 3 } else { ROUNDS };
            // Alternating runs share whatever else the machine is doing.
            let runs: Vec<_> = (0..rounds).map(|_| (measure(&ours), measure(&theirs).0)).collect();
            let time = median(runs.iter().map(|((time, _), _)| *time));
            let yardstick = median(runs.iter().map(|(_, time)| *time));
            let ratio = median(runs.iter().map(|((ours, _), theirs)| ours / theirs));
            let peak =
                runs.iter().map(|((_, peak), _)| *peak).max().unwrap_or(0) * 1024 / 1_000_000;
            println!(
                "{name:<11} {time:>7.3}s {yardstick:>9.3}s {ratio:>6.2} {peak:>5} MB  {against}"
            );
        }
    }
}

/// Seconds, and the peak resident set in KiB.
fn measure(Job(words, stdin): &Job) -> (f64, u64) {
    let stdin =
        stdin.as_ref().map_or(Stdio::null(), |path| File::open(path).expect("it was built").into());
    let mut command = Command::new("time");
    command.args(["--quiet", "--format=%M"]).args(words).stdin(stdin).stdout(Stdio::null());
    let started = Instant::now();
    let output = command.output().expect("GNU time is installed");
    let seconds = started.elapsed().as_secs_f64();
    let said = String::from_utf8_lossy(&output.stderr);
    // rg exits 1 when nothing matches.
    assert!(matches!(output.status.code(), Some(0 | 1)), "{words:?} failed: {said}");
    (seconds, said.trim().parse().unwrap_or_else(|_| panic!("{words:?} said: {said}")))
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
