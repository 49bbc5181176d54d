//! `show`: what exactly does the input say there?

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::Deserialize;

use super::outcome::{Exit, Failure, Outcome};
use super::output;
use super::progress::Progress;
use super::question;
use super::reading::{self, Reading, can_be_read_again};
use crate::queries::show::answer::Shown;
use crate::queries::show::files::{self, Extent};
use crate::queries::show::{FileTarget, ObjectTarget, objects};
use crate::render;
use crate::report::Masked;

pub(super) const EXAMPLES: &str = "\
Examples:
  must-diagnose show clusteroperators/etcd.yaml:14 case.tar.gz    A line and its context
  must-diagnose show kubelet_service.log:900-950 case.tar.gz      A range of lines
  must-diagnose show ClusterOperator/etcd case.tar.gz             An object
  must-diagnose show --logs Pod/openshift-etcd/etcd-master-0 case.tar.gz";

const CONTEXT_LINES: u64 = 10;
const LINES_OF_A_FILE: usize = 20_000;
const LINES_OF_EACH_LOG: usize = 40;

pub(super) type Args = question::Args<Question>;

#[derive(clap::Args, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Question {
    /// FILE, FILE:LINE, FILE:FIRST-LAST, KIND, KIND/NAME or KIND/NAMESPACE/NAME. A unique ending is enough
    target: String,
    /// Lines to show before and after the cited ones (default 10)
    #[arg(short = 'C', long, value_name = "N")]
    context: Option<u64>,
    /// Show a pod's logs, and not the pod
    #[arg(long)]
    #[serde(default)]
    logs: bool,
    /// Show the logs of only this container of the pod
    #[arg(short, long, value_name = "NAME")]
    container: Option<String>,
    /// Show only the last N lines of each file (default 20000, and 40 of a pod's logs); 0 shows all
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

pub(super) fn run(args: &Args) -> Outcome {
    let shown = args.question.answer(&args.paths, &args.reading)?;
    args.format.print(&shown, render::show::excerpts)?;
    if !shown.notes.is_empty() {
        output::complain("note", &render::show::remarks(&shown));
    }
    Ok(Exit::Ran)
}

impl Question {
    pub(super) fn answer(
        &self,
        paths: &[PathBuf],
        reading: &Reading,
    ) -> Result<Masked<Shown>, Failure> {
        let shown = self.look_up(paths, reading)?;
        match shown.failure {
            Some(_) => Err(Failure(render::show::remarks(&shown))),
            None => Ok(shown),
        }
    }

    /// `nodes/worker-0` may be an object or a file, and so may `nodes`. Each is tried in turn.
    fn look_up(&self, paths: &[PathBuf], reading: &Reading) -> Result<Masked<Shown>, Failure> {
        if self.wants_logs() {
            return self.among_files(paths, reading);
        }
        let as_kind = format!("{}/", self.target);
        let is_word = self.target.chars().all(|letter| letter.is_ascii_alphabetic());
        let object = ObjectTarget::parse(if is_word { &as_kind } else { &self.target });
        let can_try_both = paths.iter().all(|path| can_be_read_again(path));
        let Some(target) = object.filter(|_| can_try_both || !is_word) else {
            return self.among_files(paths, reading);
        };
        let (mut catalog, options) = reading.prepare()?;
        objects::widen(&mut catalog.plan, &target);
        let analysis = reading::read(&catalog, paths, &options)?;
        let object = analysis.redacted(objects::object(&target, &analysis.snapshot));
        if object.failure.is_none() || !can_try_both {
            return Ok(object);
        }
        let file = self.among_files(paths, reading)?;
        let is_nearer = file.failure.is_none()
            || (object.candidates.is_empty() && (is_word || !file.candidates.is_empty()));
        Ok(if is_nearer { file } else { object })
    }

    fn wants_logs(&self) -> bool {
        self.logs || self.container.is_some()
    }

    fn among_files(&self, paths: &[PathBuf], reading: &Reading) -> Result<Masked<Shown>, Failure> {
        if reading.anonymize && !paths.iter().all(|path| can_be_read_again(path)) {
            return Err(Failure(
                "--anonymize reads the input twice, so it cannot be a pipe".into(),
            ));
        }
        let shown = self.read_files(paths)?;
        if !reading.anonymize {
            return Ok(Masked::new(shown));
        }
        // Only the rest of the input says which words are the names of hosts.
        let (catalog, options) = reading.prepare()?;
        let hosts = files::hosts_in(&shown);
        Ok(reading::read(&catalog, paths, &options)?.redacted_naming(shown, hosts))
    }

    fn read_files(&self, paths: &[PathBuf]) -> Result<Shown, Failure> {
        let inputs: Vec<_> = paths.iter().map(|path| reading::input(path)).collect();
        let progress = Progress::start(paths);
        let extent = |default_lines| Extent {
            context: self.context.unwrap_or(CONTEXT_LINES),
            most_lines: question::limit(self.limit.unwrap_or(default_lines)),
        };
        if !self.wants_logs() {
            let target = FileTarget::parse(&self.target);
            return Ok(files::file(&target, extent(LINES_OF_A_FILE), &inputs, &progress.meter)?);
        }
        let pod =
            ObjectTarget::parse(&self.target).filter(ObjectTarget::is_pod).ok_or_else(|| {
                Failure(
                    "--logs needs Pod/NAMESPACE/NAME; for a node's journal, use `search --node`"
                        .into(),
                )
            })?;
        let container = self.container.as_deref();
        Ok(files::pod_logs(&pod, container, extent(LINES_OF_EACH_LOG), &inputs, &progress.meter)?)
    }
}
