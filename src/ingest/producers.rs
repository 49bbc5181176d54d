//! Takes from a text of unknown origin the lines whose producer turned out to be known.
//!
//! A job's logs and the installer's lines speak through their own objects, and a pasted log through
//! its container. Users' rules still search all of the text, as they always have.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::piece::{Content, File, Piece};
use super::records::Record;
use crate::catalog::plan::Plan;
use crate::cluster::snapshot::{Line, Origin};
use crate::formats::journal::Stamp;
use crate::formats::logrus;

pub(super) fn settle(pieces: &mut Vec<Piece>, plan: &Plan) {
    let files_with = |test: fn(&Record) -> bool| -> BTreeSet<(usize, Arc<str>)> {
        let has = |piece: &&Piece| matches!(&piece.content, Content::Job(record) if test(record));
        pieces.iter().filter(has).map(|piece| (piece.file.input, piece.file.path.clone())).collect()
    };
    let (of_jobs, of_installer) = (files_with(Record::is_of_a_job), files_with(Record::is_usable));
    let job_inputs: BTreeSet<usize> = of_jobs.iter().map(|(input, _)| *input).collect();
    let is_a_jobs = |file: &File| {
        of_jobs.contains(&(file.input, file.path.clone()))
            || (job_inputs.contains(&file.input) && file.is_among_artifacts())
    };
    let claimed: Vec<_> = (pieces.iter())
        .filter_map(|Piece { file, content }| match content {
            Content::Claimed(lines) => Some((file.path.clone(), lines.clone())),
            _ => None,
        })
        .collect();
    pieces.retain(|Piece { file, content }| match content {
        Content::Objects { objects, .. } if is_a_jobs(file) => {
            objects.iter().all(|object| object.pasted_at.is_none())
        }
        Content::Log(log) if is_a_jobs(file) => {
            log.origin == Origin::Text || !log.origin.is_pasted()
        }
        _ => true,
    });
    for Piece { file, content } in pieces {
        let Content::Log(log) = content else { continue };
        let has_installer = of_installer.contains(&(file.input, file.path.clone()));
        let is_taken = |line: &Line<Stamp>| {
            is_a_jobs(file)
                || (has_installer && line.host.is_none() && logrus::levelled(&line.text).is_some())
                || claimed
                    .iter()
                    .any(|(path, lines)| *path == file.path && lines.contains(&line.number))
        };
        if log.origin == Origin::Text {
            let tallies = &mut log.digest.tallies;
            tallies.retain(|key, tally| plan.watches[key.watch].is_users || !is_taken(&tally.last));
        }
    }
}
