//! Runs two commands in turn, so that they share whatever else the machine is doing.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const MOST_ROUNDS: usize = 11;
/// No round of a row begins after this long.
const PATIENCE: Duration = Duration::from_secs(12);

pub struct Job {
    words: Vec<String>,
    stdin: Option<PathBuf>,
}

/// Medians, but for the memory, which is the highest of any round.
pub struct Comparison {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub yardstick_seconds: f64,
    pub ratio: f64,
    pub megabytes: u64,
}

struct Run {
    seconds: f64,
    cpu_seconds: f64,
    megabytes: u64,
}

pub fn compare(ours: &Job, yardstick: &Job) -> Comparison {
    let started = Instant::now();
    let rounds = (0..MOST_ROUNDS).take_while(|_| started.elapsed() < PATIENCE);
    let rounds: Vec<_> = rounds.map(|_| (ours.run(), yardstick.run())).collect();
    let median = |of: fn(&Run, &Run) -> f64| {
        let mut values: Vec<f64> = rounds.iter().map(|(ours, theirs)| of(ours, theirs)).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    };
    Comparison {
        seconds: median(|ours, _| ours.seconds),
        cpu_seconds: median(|ours, _| ours.cpu_seconds),
        yardstick_seconds: median(|_, theirs| theirs.seconds),
        ratio: median(|ours, theirs| ours.seconds / theirs.seconds),
        megabytes: rounds.iter().map(|(ours, _)| ours.megabytes).max().unwrap_or(0),
    }
}

impl Job {
    pub fn new(words: &[&str], last: &Path) -> Self {
        let words = words.iter().map(|word| word.to_string());
        Self { words: words.chain([last.display().to_string()]).collect(), stdin: None }
    }

    pub fn reading(self, stdin: &Path) -> Self {
        Self { stdin: Some(stdin.into()), ..self }
    }

    fn run(&self) -> Run {
        let Self { words, stdin } = self;
        let open = |path| File::open(path).expect("it was built").into();
        let mut command = Command::new("time");
        command.args(["--quiet", "--format=%U %S %M"]).args(words);
        command.stdin(stdin.as_ref().map_or(Stdio::null(), open)).stdout(Stdio::null());
        let started = Instant::now();
        let output = command.output().expect("GNU time is installed");
        let seconds = started.elapsed().as_secs_f64();
        let said = String::from_utf8_lossy(&output.stderr);
        let figures: Result<Vec<f64>, _> = said.split_whitespace().map(str::parse).collect();
        // rg exits 1 when nothing matches.
        let (Some(0 | 1), Ok([user, system, kibibytes])) =
            (output.status.code(), figures.as_deref())
        else {
            panic!("{words:?} failed: {said}");
        };
        Run { seconds, cpu_seconds: user + system, megabytes: (kibibytes * 1024e-6) as u64 }
    }
}
