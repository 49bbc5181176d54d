//! Times the release binary beside a yardstick, and prints the table of `docs/performance.md`.
//!
//!     cargo bench -- ARCHIVE... [ROW...]
//!
//! Each ARCHIVE is a must-gather as a tar, compressed with gzip or xz. The larger variants are built
//! from the first, and kept under `target/`. It needs gzip, rg and GNU time. To measure another
//! build, name it in `MUST_DIAGNOSE`.

mod crowds;
mod measure;
mod tickets;
mod variants;

use std::path::{Path, PathBuf};

use measure::Job;
use variants::Inputs;

const BINARY: &str = env!("CARGO_BIN_EXE_must-diagnose");

struct Row {
    name: &'static str,
    input: &'static str,
    build: fn(&Inputs) -> PathBuf,
    yardstick: Yardstick,
    most_ratio: Option<f64>,
    most_megabytes: Option<u64>,
}

#[derive(Clone, Copy)]
enum Yardstick {
    /// `gzip -t` of the row's own input.
    Gzip,
    GzipOfGather,
    /// Our own time on the gather as it is.
    Gather,
    /// `rg -c` with our patterns. Both read standard input.
    Ripgrep,
    /// Our own time without the row's input, which is an export for `--known`.
    NoTickets,
}

const fn row(name: &'static str, input: &'static str, build: fn(&Inputs) -> PathBuf) -> Row {
    Row { name, input, build, yardstick: Yardstick::Gzip, most_ratio: None, most_megabytes: None }
}

impl Row {
    const fn beside(self, yardstick: Yardstick) -> Self {
        Self { yardstick, ..self }
    }

    const fn within(self, ratio: f64) -> Self {
        Self { most_ratio: Some(ratio), ..self }
    }

    const fn holding(self, megabytes: u64) -> Self {
        Self { most_megabytes: Some(megabytes), ..self }
    }
}

const PLAIN: Row = row("plain", "as .tar.gz", Inputs::plain).within(0.6).holding(160);

const VARIANTS: &[Row] = &[
    row("small", "One ClusterOperator: the start-up cost", Inputs::small)
        .beside(Yardstick::GzipOfGather)
        .within(0.1),
    row("logs", "Every log ten times as long", Inputs::long_logs).within(0.45).holding(160),
    row("events", "500,000 more events, a fifth of them warnings", crowds::events).holding(300),
    row("events-list", "The same events in one list", crowds::events_in_one_list),
    row("small-logs", "100,000 more logs of five lines", crowds::small_logs).holding(300),
    row("pods", "5,000 more pods", crowds::pods::<5_000>).holding(200),
    row("many-pods", "50,000 more pods", crowds::pods::<50_000>).holding(600),
    row("requests", "10,000 CSRs of one node", crowds::requests),
    row("namespaces", "Every namespace cloned ten times", Inputs::cloned_namespaces)
        .beside(Yardstick::Gather)
        .within(11.0)
        .holding(700),
    row("broken", "500 more nodes, 5,000 crashing pods, 2 million matching lines", Inputs::broken),
    row("tickets", "`--known` with 20,000 tickets in ADF, for 15 crashes", Inputs::tickets)
        .beside(Yardstick::NoTickets),
    row("journal", "500 MB of the gather's journals", Inputs::journal)
        .beside(Yardstick::Ripgrep)
        .within(1.0)
        .holding(150),
];

fn main() {
    let names = || VARIANTS.iter().chain([&PLAIN]).map(|row| row.name);
    let (chosen, archives): (Vec<String>, Vec<String>) = (std::env::args().skip(1))
        .filter(|argument| !argument.starts_with("--"))
        .partition(|argument| names().any(|name| name == argument));
    let Some(first) = archives.first() else {
        let names = names().collect::<Vec<_>>().join("|");
        return println!("usage: cargo bench -- ARCHIVE... [{names}]...");
    };
    let is_chosen = |row: &Row| chosen.is_empty() || chosen.iter().any(|name| name == row.name);
    println!("| Row | Input | Time | CPU | Yardstick | Ratio | Target | Peak memory | Target |");
    println!("|---|---|---|---|---|---|---|---|---|");
    for archive in archives.iter().map(Path::new).filter(|_| is_chosen(&PLAIN)) {
        let name = archive.file_name().expect("it is a file").to_string_lossy();
        let stem = name.split(".tar").next().unwrap_or_default();
        print(&PLAIN, &format!("`{stem}` {}", PLAIN.input), &Inputs::of(archive));
    }
    let inputs = Inputs::of(Path::new(first));
    VARIANTS.iter().filter(|row| is_chosen(row)).for_each(|row| print(row, row.input, &inputs));
}

fn print(row: &Row, described: &str, inputs: &Inputs) {
    let binary = std::env::var("MUST_DIAGNOSE").unwrap_or(BINARY.into());
    let analyze = |path: &Path| Job::new(&[&binary, "--format", "json"], path);
    let gzip = |path: &Path| Job::new(&["gzip", "-t"], path);
    let input = (row.build)(inputs);
    let (ours, theirs, yardstick) = match row.yardstick {
        Yardstick::Gzip => (analyze(&input), gzip(&input), "`gzip -t`"),
        Yardstick::GzipOfGather => (analyze(&input), gzip(&inputs.plain()), "`gzip -t` of `plain`"),
        Yardstick::Gather => (analyze(&input), analyze(&inputs.plain()), "`plain`"),
        Yardstick::NoTickets => {
            let (crashes, known) = (inputs.crashes(), format!("--known={}", input.display()));
            (
                Job::new(&[&binary, "--format", "json", &known], &crashes),
                analyze(&crashes),
                "No `--known`",
            )
        }
        Yardstick::Ripgrep => {
            let rg = Job::new(&["rg", "-c", "-f"], &inputs.journal_patterns());
            (analyze(Path::new("-")).reading(&input), rg.reading(&input), "`rg -c`")
        }
    };
    let found = measure::compare(&ours, &theirs);
    let cells = [
        format!("`{}`", row.name),
        described.into(),
        format!("{:.3} s", found.seconds),
        format!("{:.2} s", found.cpu_seconds),
        format!("{yardstick}, {:.2} s", found.yardstick_seconds),
        format!("{:.2}", found.ratio),
        target(found.ratio, row.most_ratio, ""),
        format!("{} MB", found.megabytes),
        target(found.megabytes, row.most_megabytes, " MB"),
    ];
    println!("| {} |", cells.join(" | "));
}

fn target<T: PartialOrd + std::fmt::Display>(found: T, most: Option<T>, unit: &str) -> String {
    match most {
        Some(most) if found > most => format!("{most}{unit}, missed"),
        Some(most) => format!("{most}{unit}"),
        None => String::new(),
    }
}
