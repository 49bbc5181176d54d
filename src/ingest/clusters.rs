//! Keeps the pieces of the first cluster, and names any others.

use std::collections::BTreeMap;

use super::piece::{Content, File, Loss, Piece};

/// The pieces must be sorted by input and path, which is what makes one cluster the first.
pub(super) fn keep_first(pieces: Vec<Piece>) -> Vec<Piece> {
    let claims: Vec<(File, String)> = pieces.iter().flat_map(claims_of).collect();
    let Some((_, first)) = claims.first() else { return pieces };
    let others: BTreeMap<&str, &File> = (claims.iter().rev())
        .filter(|(_, id)| id != first)
        .map(|(file, id)| (id.as_str(), file))
        .collect();
    if others.is_empty() {
        return pieces;
    }
    let mut kept: Vec<Piece> =
        pieces.into_iter().filter(|piece| belongs_to(first, &piece.file, &claims)).collect();
    for piece in &mut kept {
        if let Content::Objects { objects, .. } = &mut piece.content {
            objects.retain(|object| cluster_id(object).is_none_or(|id| id == first));
        }
    }
    kept.extend(others.into_iter().map(|(id, file)| {
        let reason = format!(
            "this is from another cluster, {id}, and was set aside; the report is about {first}"
        );
        Piece { file: file.clone(), content: Content::Problem { reason, loses: Loss::Nothing } }
    }));
    kept
}

fn cluster_id(object: &crate::object::Object) -> Option<&str> {
    object.text("spec.clusterID").filter(|_| object.kind == "ClusterVersion")
}

fn claims_of(piece: &Piece) -> Vec<(File, String)> {
    let Content::Objects { objects, .. } = &piece.content else { return Vec::new() };
    let ids = objects.iter().filter_map(|object| Some((object.pasted_at, cluster_id(object)?)));
    let mut ids: Vec<_> = ids.collect();
    ids.sort_by_key(|(line, _)| *line);
    ids.into_iter().map(|(_, id)| (piece.file.clone(), id.to_owned())).collect()
}

/// A file goes with the cluster ids that are nearest to it in its input's tree. In an input with
/// none, such as a journal, it goes with the first cluster.
fn belongs_to(first: &str, file: &File, claims: &[(File, String)]) -> bool {
    let nearness = |other: &File| {
        let shared = file.path.split('/').zip(other.path.split('/'));
        shared.take_while(|(a, b)| a == b).count()
    };
    let nearby = || claims.iter().filter(|(other, _)| other.input == file.input);
    let Some(nearest) = nearby().map(|(other, _)| nearness(other)).max() else { return true };
    nearby().any(|(other, id)| id == first && nearness(other) == nearest)
}
