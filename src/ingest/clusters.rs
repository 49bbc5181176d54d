//! Keeps the pieces of the first cluster, and names any others.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::piece::{Content, File, Loss, Piece};
use super::reading::name_of;
use crate::formats::archive::Input;

/// The pieces must be sorted by input and path, which is what makes one cluster the first.
pub(super) fn keep_first(pieces: Vec<Piece>, inputs: &[Input]) -> Vec<Piece> {
    let claims: Vec<(File, String)> = pieces.iter().flat_map(claims_of).collect();
    let Some((_, first)) = claims.first() else { return pieces };
    let others: BTreeMap<&str, &File> = (claims.iter().rev())
        .filter(|(_, id)| id != first)
        .map(|(file, id)| (id.as_str(), file))
        .collect();
    if others.is_empty() {
        return pieces;
    }
    let mut kept = Vec::new();
    for piece in pieces {
        let owners = owners(&piece.file, &claims);
        let is_first = owners.is_empty() || owners.contains(first.as_str());
        let has_own_id = claims.iter().any(|(file, _)| Arc::ptr_eq(&file.path, &piece.file.path));
        let is_in_doubt = owners.len() > 1 && !has_own_id && piece.is_usable();
        // A cut in the other cluster's files may have cost some of this one's.
        let is_with_first =
            |(file, id): &(File, String)| id == first && file.input == piece.file.input;
        if is_first && is_in_doubt {
            let reason = "this was set aside, since it may be from either of two clusters; \
                          give it as an input of its own to have it read"
                .into();
            kept.push(Piece {
                content: Content::Problem { reason, loses: Loss::Nothing },
                ..piece
            });
        } else if is_first || (piece.is_cut() && claims.iter().any(is_with_first)) {
            kept.push(piece);
        }
    }
    for piece in &mut kept {
        if let Content::Objects { objects, .. } = &mut piece.content {
            objects.retain(|object| cluster_id(object).is_none_or(|id| id == first));
        }
    }
    kept.extend(others.into_iter().map(|(id, file)| {
        let input = name_of(&inputs[file.input]);
        let reason = format!(
            "{input} holds another cluster, {id}, which was set aside; the report is about {first}"
        );
        Piece { file: file.clone(), content: Content::Problem { reason, loses: Loss::Nothing } }
    }));
    kept
}

fn cluster_id(object: &crate::cluster::object::Object) -> Option<&str> {
    object.text("spec.clusterID").filter(|_| object.kind == "ClusterVersion")
}

fn claims_of(piece: &Piece) -> Vec<(File, String)> {
    let ids =
        piece.objects().iter().filter_map(|object| Some((object.pasted_at, cluster_id(object)?)));
    let mut ids: Vec<_> = ids.collect();
    ids.sort_by_key(|(line, _)| *line);
    ids.into_iter().map(|(_, id)| (piece.file.clone(), id.to_owned())).collect()
}

/// The cluster ids that are nearest to a file in its input's tree. An input such as a journal
/// has none.
fn owners<'a>(file: &File, claims: &'a [(File, String)]) -> BTreeSet<&'a str> {
    let nearness = |other: &File| {
        let shared = file.path.split('/').zip(other.path.split('/'));
        (shared.take_while(|(a, b)| a == b).count(), file.is_under(other.input, &other.root))
    };
    let nearby = || claims.iter().filter(|(other, _)| other.input == file.input);
    let nearest = nearby().map(|(other, _)| nearness(other)).max();
    let owners = nearby().filter(|(other, _)| Some(nearness(other)) == nearest);
    owners.map(|(_, id)| id.as_str()).collect()
}
