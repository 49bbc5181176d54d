//! Builds the benchmark's inputs from one must-gather.

use std::cell::OnceCell;
use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde_yaml::Value;

use crate::tickets;

const TIMES: usize = 10;
const JOURNAL_BYTES: usize = 500_000_000;
pub const NODES: usize = 500;
const PODS: usize = 15_000;
const PODS_PER_NAMESPACE: usize = 30;
const MATCHING_LINES: usize = 2_000_000;

type Add<'a> = &'a mut dyn FnMut(&str, &[u8]);

pub struct Inputs {
    archive: PathBuf,
    /// Read only if a variant has to be built.
    members: OnceCell<Vec<(String, Vec<u8>)>>,
    folder: PathBuf,
}

impl Inputs {
    pub fn of(archive: &Path) -> Self {
        let folder =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(archive.file_name().expect("it is a file"));
        fs::create_dir_all(&folder).expect("the target folder is writable");
        Self { archive: archive.into(), members: OnceCell::new(), folder }
    }

    fn members(&self) -> &[(String, Vec<u8>)] {
        self.members.get_or_init(|| unpack(&self.archive))
    }

    /// The text of each member whose path is wanted.
    pub fn texts(&self, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = &str> {
        let wanted = self.members().iter().filter(move |(path, _)| is_wanted(path));
        wanted.map(|(_, content)| str::from_utf8(content).expect("it is text"))
    }

    fn first(&self, is_wanted: impl Fn(&str) -> bool) -> &str {
        self.texts(is_wanted).next().expect("the archive is a whole must-gather")
    }

    /// The hour of the collection, as `2024-03-05T07`.
    pub fn hour(&self) -> String {
        self.first(|path| path.ends_with("/timestamp"))[.."2024-03-05 07".len()].replace(' ', "T")
    }

    /// The gather, and more files, whose paths are from its root.
    pub fn with_more(&self, name: &str, fill: impl FnOnce(Add)) -> PathBuf {
        self.archive(name, |add| {
            self.members().iter().for_each(|(path, content)| add(path, content));
            let mut paths = self.members().iter().map(|(path, _)| path);
            let (root, _) =
                paths.find_map(|path| path.split_once("/namespaces/")).expect("a gather");
            fill(&mut |path, content| add(&format!("{root}/{path}"), content));
        })
    }

    pub fn plain(&self) -> PathBuf {
        self.with_more("plain.tar.gz", |_| {})
    }

    pub fn small(&self) -> PathBuf {
        let is_operator = |path: &str| path.ends_with("clusteroperators/etcd.yaml");
        self.file("small.yaml", |out| out.write_all(self.first(is_operator).as_bytes()))
    }

    pub fn tickets(&self) -> PathBuf {
        self.file("tickets.json", |out| tickets::export(&tickets::errors(self.members()), out))
    }

    pub fn crashes(&self) -> PathBuf {
        self.file("crashes.json", |out| tickets::cluster(&tickets::errors(self.members()), out))
    }

    pub fn long_logs(&self) -> PathBuf {
        self.archive("logs.tar.gz", |add| {
            for (path, content) in self.members() {
                add(path, &content.repeat(if path.ends_with(".log") { TIMES } else { 1 }));
            }
        })
    }

    pub fn cloned_namespaces(&self) -> PathBuf {
        self.archive("namespaces.tar.gz", |add| {
            for (path, content) in self.members() {
                add(path, content);
                let inside =
                    path.split_once("/namespaces/").and_then(|(_, rest)| rest.split_once('/'));
                let Some((namespace, _)) = inside else { continue };
                for clone in (1..TIMES).map(|copy| format!("{namespace}-{copy}")) {
                    let path = path.replace(&format!("/{namespace}/"), &format!("/{clone}/"));
                    match str::from_utf8(content).ok().filter(|_| path.ends_with(".yaml")) {
                        Some(text) => add(
                            &path,
                            text.replace(&format!(": {namespace}\n"), &format!(": {clone}\n"))
                                .as_bytes(),
                        ),
                        None => add(&path, content),
                    }
                }
            }
        })
    }

    /// The gather with many more nodes and pods, a third of the pods failing, and a journal in
    /// which every line matches a rule.
    pub fn broken(&self) -> PathBuf {
        self.with_more("broken.tar.gz", |add| {
            let template = |part: &str| {
                yaml(self.first(|path| path.contains(part) && path.ends_with(".yaml")))
            };
            let (mut node, pod) =
                (template("/core/nodes/"), template("/openshift-console/pods/console-"));
            for index in 0..NODES {
                node["metadata"]["name"] = format!("node-{index}").into();
                node["status"]["conditions"] = yaml(if index % 10 == 0 {
                    "[{type: Ready, status: Unknown}]"
                } else {
                    "[{type: Ready, status: 'True'}]"
                });
                add(
                    &format!("cluster-scoped-resources/core/nodes/node-{index}.yaml"),
                    dump(&node).as_bytes(),
                );
            }
            for first in (0..PODS).step_by(PODS_PER_NAMESPACE) {
                add_namespace(&format!("namespaces/team-{first}"), first, &pod, add);
            }
            let (hour, mut journal) = (self.hour(), String::new());
            for line in 0..MATCHING_LINES {
                let (node, second) = (line % NODES, line * 3600 / MATCHING_LINES);
                let error = "failed to run Kubelet: unknown service runtime.v1.RuntimeService";
                let _ = writeln!(
                    journal,
                    "{hour}:{:02}:{:02}+0000 node-{node} kubelet[{line}]: {error}",
                    second / 60,
                    second % 60
                );
            }
            add("host_service_logs/workers/kubelet_service.log", journal.as_bytes());
        })
    }

    /// The gather's own journals, over and over.
    pub fn journal(&self) -> PathBuf {
        self.file(&format!("journal-{JOURNAL_BYTES}.log"), |out| {
            let mut round = Vec::new();
            for (path, content) in self.members() {
                if path.ends_with("_service.log") && content.ends_with(b"\n") {
                    round.extend_from_slice(content);
                } else if path.ends_with("_logs_kubelet.gz") {
                    MultiGzDecoder::new(content.as_slice()).read_to_end(&mut round)?;
                }
            }
            (0..JOURNAL_BYTES.div_ceil(round.len())).try_for_each(|_| out.write_all(&round))
        })
    }

    /// Every pattern that the catalog looks for in a journal.
    pub fn journal_patterns(&self) -> PathBuf {
        let entries = |folder: &Path| {
            fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
        };
        let mut patterns = String::new();
        // rg joins the patterns into one, in which a group's name may not repeat.
        let names = regex::Regex::new(r"\(\?P?<\w+>").expect("it is valid");
        let files = entries(Path::new("rules")).flat_map(|component| entries(&component));
        for file in files.filter(|file| file.extension() == Some("yaml".as_ref())) {
            let rule = yaml(&fs::read_to_string(file).expect("rules can be read"));
            let inputs = rule["inputs"].as_mapping().into_iter().flat_map(|inputs| inputs.values());
            for input in inputs.chain([&rule["signature"]]) {
                if input["in"]
                    .as_sequence()
                    .is_some_and(|all| all.iter().any(|place| !place["unit"].is_null()))
                {
                    let listed = input["pattern"].as_sequence().into_iter().flatten();
                    let all = listed
                        .chain([&input["pattern"], &input["cleared_by"]])
                        .filter_map(Value::as_str);
                    patterns.extend(
                        all.map(|pattern| format!("{}\n", names.replace_all(pattern, "(?:"))),
                    );
                }
            }
        }
        let path = self.folder.join("patterns.txt");
        fs::write(&path, patterns).expect("the target folder is writable");
        path
    }

    fn file(
        &self,
        name: &str,
        write: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
    ) -> PathBuf {
        let (path, draft) = (self.folder.join(name), self.folder.join("draft"));
        if !path.exists() {
            let mut out =
                BufWriter::new(File::create(&draft).expect("the target folder is writable"));
            write(&mut out)
                .and_then(|()| out.flush())
                .and_then(|()| fs::rename(draft, &path))
                .expect("there is room");
        }
        path
    }

    fn archive(&self, name: &str, fill: impl FnOnce(Add)) -> PathBuf {
        self.file(name, |out| {
            let mut archive = tar::Builder::new(GzEncoder::new(out, Compression::default()));
            fill(&mut |path, content| {
                let mut header = tar::Header::new_gnu();
                header.set_size(content.len() as u64);
                header.set_mode(0o644);
                archive.append_data(&mut header, path, content).expect("there is room");
            });
            archive.into_inner()?.finish().map(drop)
        })
    }
}

fn unpack(archive: &Path) -> Vec<(String, Vec<u8>)> {
    let packed = fs::read(archive).expect("the archive can be read");
    let unpacked: Box<dyn Read> = match packed.as_slice() {
        [0x1f, 0x8b, ..] => Box::new(MultiGzDecoder::new(packed.as_slice())),
        [0xfd, b'7', ..] => Box::new(liblzma::read::XzDecoder::new(packed.as_slice())),
        _ => Box::new(packed.as_slice()),
    };
    let mut members = Vec::new();
    for entry in tar::Archive::new(unpacked).entries().expect("it is a tar") {
        let (mut entry, mut content) = (entry.expect("the tar is whole"), Vec::new());
        if entry.header().entry_type().is_file() {
            entry.read_to_end(&mut content).expect("the tar is whole");
            members.push((String::from_utf8_lossy(&entry.path_bytes()).into_owned(), content));
        }
    }
    members
}

fn add_namespace(folder: &str, first: usize, template: &Value, add: Add) {
    let crashing = "{phase: Running, containerStatuses: [{name: app, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}";
    let mut pods = Vec::new();
    for index in first..first + PODS_PER_NAMESPACE {
        let (mut pod, name) = (template.clone(), format!("app-{index}"));
        pod["metadata"]["name"] = name.as_str().into();
        pod["metadata"]["namespace"] = format!("team-{first}").into();
        pod["spec"]["nodeName"] = format!("node-{}", index % NODES).into();
        if index % 3 == 0 {
            pod["status"] = yaml(crashing);
            let last_words =
                format!("Error: dial tcp db.team-{first}.svc:5432: connect: connection refused\n");
            add(&format!("{folder}/pods/{name}/app/app/logs/current.log"), last_words.as_bytes());
        }
        pods.push(pod);
    }
    let mut list = yaml("{apiVersion: v1, items: [], kind: PodList}");
    list["items"] = pods.into();
    add(&format!("{folder}/core/pods.yaml"), dump(&list).as_bytes());
}

pub fn yaml(text: &str) -> Value {
    serde_yaml::from_str(text).expect("it is YAML")
}

pub fn dump(value: &Value) -> String {
    serde_yaml::to_string(value).expect("it came from YAML")
}
