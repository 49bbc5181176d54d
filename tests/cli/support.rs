//! Runs the binary, and builds its inputs.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;
use tempfile::TempDir;

/// What every rule needs, for one with the id `mine`.
pub const RULE_HEAD: &str =
    "id: mine\ntitle: T\ncomponent: c\nseverity: error\nexplanation: E\nremediation: R\n";

pub const BINARY: &str = env!("CARGO_BIN_EXE_must-diagnose");

/// (path, content)
pub type Files = Vec<(String, Vec<u8>)>;

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error}\n{}\n{}", self.stdout, self.stderr))
    }
}

pub fn run<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Run {
    run_with_stdin(arguments, b"")
}

pub fn run_with_stdin<S: AsRef<OsStr>>(
    arguments: impl IntoIterator<Item = S>,
    stdin: &[u8],
) -> Run {
    let mut command = Command::new(BINARY);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The tool may rightly stop reading early.
        scope.spawn(move || pipe.write_all(stdin));
        child.wait_with_output().unwrap()
    });
    Run {
        code: output.status.code().expect("the tool was killed by a signal"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The JSON report of `analyze` with these arguments, checked against the schema.
pub fn report<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Value {
    let arguments: Vec<S> = arguments.into_iter().collect();
    let fixed = ["analyze", "--format", "json"].map(OsStr::new);
    valid(run(fixed.into_iter().chain(arguments.iter().map(AsRef::as_ref))).json())
}

pub fn valid(report: Value) -> Value {
    static SCHEMA: LazyLock<jsonschema::Validator> =
        LazyLock::new(|| jsonschema::validator_for(&run(["schema", "report"]).json()).unwrap());
    SCHEMA.validate(&report).unwrap();
    report
}

/// A folder that is removed when dropped.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Writes a file, and gives its path.
    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        fs::create_dir_all(Path::new(&path).parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// Writes a folder, and gives its path.
    pub fn folder(&self, name: &str, files: &Files) -> String {
        for (path, content) in files {
            self.file(&format!("{name}/{path}"), content);
        }
        self.path(name)
    }
}

/// The files of a folder under `testdata/`, sorted.
pub fn sample(name: &str) -> Files {
    let root = Path::new("testdata").join(name);
    let (mut files, mut pending): (Files, Vec<PathBuf>) = (Vec::new(), vec![root.clone()]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let inside = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            files.push((inside, fs::read(&path).unwrap()));
        }
    }
    files.sort();
    files
}

/// The files with each `from` replaced by its `to`, in paths and in contents.
pub fn edited(files: &Files, changes: &[(&str, &str)]) -> Files {
    let edit = |text: &str| {
        changes.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to))
    };
    let file = |(path, content): &(String, Vec<u8>)| {
        (edit(path), edit(str::from_utf8(content).unwrap()).into())
    };
    files.iter().map(file).collect()
}

pub fn tar(files: &Files) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (path, content) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        archive.append_data(&mut header, path, content.as_slice()).unwrap();
    }
    archive.into_inner().unwrap()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A pod of the console that keeps crashing with this termination message.
pub fn crashed_pod(name: &str, last_words: &str) -> String {
    let container = serde_json::json!({
        "name": "app",
        "restartCount": 9,
        "state": {"waiting": {"reason": "CrashLoopBackOff"}},
        "lastState": {"terminated": {"exitCode": 2, "message": last_words}},
    });
    format!(
        "---\napiVersion: v1\nkind: Pod\nmetadata: {{name: {name}, namespace: openshift-console}}\n\
         status: {{containerStatuses: [{container}]}}\n"
    )
}
