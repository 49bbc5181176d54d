//! Decides which folders really are bundles, and what in them is only a by-product.
//!
//! The pass places each file by its own path. Only its siblings can confirm that, and an
//! archive may deliver them in any order.

use std::collections::BTreeSet;

use smol_str::SmolStr;

use super::layout::{Bundle, by_product_folders};
use super::piece::{Content, File, Piece};
use crate::cluster::snapshot::Origin;

/// The position of an input, and a folder in it.
type Roots = BTreeSet<(usize, SmolStr)>;

pub(super) fn settle(pieces: &mut Vec<Piece>) {
    drop_by_products(pieces);
    drop_host_files(pieces);
    loosen_lookalikes(pieces);
    drop_stray_text(pieces);
}

/// A failed must-gather leaves an `inspect.local` root beside its own, empty one.
pub(super) fn is_fallback(pieces: &[Piece]) -> bool {
    let stamped = roots_of(pieces, |piece| matches!(piece.content, Content::CollectionTime(_)));
    let is_inner = |(input, root): &(usize, SmolStr)| {
        let (outer, name) = root.rsplit_once('/').unwrap_or(("", root));
        name.starts_with("inspect.local.")
            && (outer.contains("must-gather") || stamped.contains(&(*input, outer.into())))
    };
    let roots = roots_of(pieces, |piece| is_gathered(piece) && piece.file.bundle.is_some());
    !roots.is_empty() && roots.iter().all(is_inner)
}

fn roots_of(pieces: &[Piece], test: impl Fn(&Piece) -> bool) -> Roots {
    let files = pieces.iter().filter(|piece| test(piece)).map(|piece| &piece.file);
    // Most files share a root, and `collect` would list it for each before sorting.
    let mut roots = Roots::new();
    roots.extend(files.map(|file| (file.input, file.root.clone())));
    roots
}

fn is_gathered(piece: &Piece) -> bool {
    piece.objects().first().is_some_and(|object| object.pasted_at.is_none())
}

fn is_from_sos(file: &File) -> bool {
    file.path.split('/').any(|part| matches!(part, "sos_commands" | "sos_strings"))
}

/// A folder such as `audit_logs` is a by-product, unless it only shares the name: then it is not
/// at the root of the bundle that makes such a folder, and it holds a bundle itself.
fn drop_by_products(pieces: &mut Vec<Piece>) {
    let landmarks = pieces.iter().filter(|piece| is_landmark(piece));
    let mut bundles: Vec<&File> = landmarks.map(|piece| &piece.file).collect();
    bundles.dedup_by(|a, b| a.has_same_root(b));
    let bundles: Vec<File> = bundles.into_iter().cloned().collect();
    let is_by_product = |file: &File| {
        let bundles = || bundles.iter().filter(|bundle| bundle.input == file.input);
        by_product_folders(&file.path).any(|(kind, root, folder)| {
            bundles().any(|bundle| bundle.bundle == Some(kind) && bundle.root == root)
                || !bundles().any(|bundle| bundle.is_under(file.input, folder))
        })
    };
    pieces.retain(|piece| {
        let is_watched =
            matches!(&piece.content, Content::Log(log) if matches!(log.origin, Origin::File(_)));
        is_watched || piece.is_audit_log() || piece.is_cut() || !is_by_product(&piece.file)
    });
}

/// A host is full of manifests, old dumps and scripts, and none of them is the cluster's state.
fn drop_host_files(pieces: &mut Vec<Piece>) {
    const HOST_FOLDERS: &str = "boot dev etc home host lib mnt opt ostree proc root run srv sys \
        sysroot tmp usr var sos_commands sos_strings sos_logs sos_reports";
    let is_sos = |piece: &Piece| piece.file.bundle == Some(Bundle::Sosreport);
    let hosts = roots_of(pieces, |piece| is_sos(piece) && is_from_sos(&piece.file));
    let is_on_host = |file: &File| {
        let mut above = hosts.iter().filter(|(input, root)| file.is_under(*input, root));
        above.any(|(_, root)| {
            let below = file.path[root.len()..].trim_start_matches('/').split_once('/');
            below.is_some_and(|(top, _)| HOST_FOLDERS.split(' ').any(|folder| folder == top))
        })
    };
    pieces.retain(|piece| is_sos(piece) || piece.is_cut() || !is_on_host(&piece.file));
}

/// Anyone may call a folder `var/log`, `config` or `nodes`. Its files are still read, but
/// not as a bundle: they share no collection time, and a missing one proves nothing.
fn loosen_lookalikes(pieces: &mut [Piece]) {
    let confirmed = roots_of(pieces, is_landmark);
    for Piece { file, content } in pieces {
        if file.bundle.is_none() || confirmed.contains(&(file.input, file.root.clone())) {
            continue;
        }
        file.bundle = None;
        match content {
            Content::Objects { whole, .. } => whole.clear(),
            Content::Log(log) => {
                log.loose = true;
                if let Origin::Journal { node, .. } = &mut log.origin {
                    node.take_if(|_| !log.digest.hosts.is_empty());
                }
            }
            _ => {}
        }
    }
}

fn is_landmark(Piece { file, content }: &Piece) -> bool {
    let path = file.path.trim_end_matches(".gz");
    let is_container =
        matches!(content, Content::Log(log) if matches!(log.origin, Origin::Container(_)));
    match file.bundle {
        Some(Bundle::MustGather | Bundle::Installer | Bundle::Troubleshoot) => true,
        Some(Bundle::Sosreport) => is_from_sos(file),
        Some(Bundle::Insights) => path.ends_with("config/version.json"),
        Some(Bundle::GatherExtra) => is_container,
        None => path.rsplit('/').next() == Some("clusteroperators.json"),
    }
}

/// Inside a bundle, unknown text is a collector's by-product and not somebody's ticket.
fn drop_stray_text(pieces: &mut Vec<Piece>) {
    let bundles = roots_of(pieces, |piece| piece.file.bundle.is_some() && piece.is_usable());
    let dumps = roots_of(pieces, is_gathered);
    let has_data: BTreeSet<usize> = bundles.iter().chain(&dumps).map(|(input, _)| *input).collect();
    let is_stray = |file: &File| {
        let is_ci = file.is_among_artifacts();
        (is_ci && has_data.contains(&file.input))
            || bundles.iter().any(|(input, root)| file.is_under(*input, root))
    };
    pieces.retain(|Piece { file, content }| match content {
        Content::Log(log) => !log.origin.is_pasted() || !is_stray(file),
        Content::Objects { objects, .. } => {
            objects.iter().all(|object| object.pasted_at.is_none()) || !is_stray(file)
        }
        _ => true,
    });
}
