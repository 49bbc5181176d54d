//! Makes objects out of what the files of a CI job or an install record together: the job, its
//! failed steps and tests, the install, and the operators that those relay.
//!
//! It knows no rule, and leaves naming the failure to them.

mod drafts;
mod failures;
mod job;
mod objects;
mod sorting;
mod steps;

use super::piece::{Content, File, Loss, Piece};
use super::records::Record;
use crate::catalog::plan::plural;
use crate::cluster::job::KINDS;
use crate::cluster::snapshot::Listing;
use crate::cluster::topology::Topology;

/// Takes the records from among the pieces, and gives what they make together.
pub(super) fn take(pieces: &mut Vec<Piece>, topology: &Topology) -> Vec<Piece> {
    let is_record = |piece: &mut Piece| matches!(piece.content, Content::Job(_));
    let records: Vec<(File, Record)> = (pieces.extract_if(.., is_record))
        .filter_map(|Piece { file, content }| match content {
            Content::Job(record) => Some((file, record)),
            _ => None,
        })
        .collect();
    let Some((first, _)) = records.first() else { return Vec::new() };
    let file = File { bundle: None, ..first.clone() };
    let (records, others) = sorting::sort(records);
    let mut outcome = job::outcome(records, &topology.producers);
    // The log of a failed try outlives it, and the cluster may since have been installed.
    if outcome.job.is_none() && pieces.iter().any(shows_installed_cluster) {
        outcome.install = None;
    }
    let objects = objects::of(&outcome, topology);
    let whole = KINDS.map(|kind| Listing { plural: plural(kind), namespace: None }).into();
    let set_aside = others.into_iter().map(|file| {
        let reason =
            "this is from another CI job, which was set aside; `batch` takes several".into();
        Piece { file, content: Content::Problem { reason, loses: Loss::Nothing } }
    });
    set_aside.chain([Piece { file, content: Content::Objects { objects, whole } }]).collect()
}

fn shows_installed_cluster(piece: &Piece) -> bool {
    let versions = piece.objects().iter().filter(|object| object.kind == "ClusterVersion");
    let mut history = versions.flat_map(|version| version.value.at("status.history").items());
    history.any(|entry| entry.text("state") == Some("Completed"))
}
