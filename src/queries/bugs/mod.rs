//! Looks bug records up by any of their ids, and lists them by component and release.

pub(crate) mod answer;

use crate::base::glob::Glob;
use crate::base::version::Version;
use crate::catalog::{Catalog, ControlPlane, Record, Standing};
use crate::cluster::filter::any_allows;
use answer::{Backport, KnownBug};

#[derive(Debug, thiserror::Error)]
#[error("there is no record of `{0}`; `bugs list` shows them all")]
pub(crate) struct UnknownBug(String);

pub(crate) struct Query<'a> {
    /// With none, every record is listed.
    pub(crate) ids: &'a [String],
    pub(crate) components: &'a [Glob],
    /// A release, or a stream of which some release has the bug.
    pub(crate) affects: Option<&'a Version>,
}

/// Sorted by component, and then by id.
pub(crate) fn list(catalog: &Catalog, query: &Query) -> Result<Vec<KnownBug>, UnknownBug> {
    let mut records = match query.ids {
        [] => catalog.bugs.all(),
        ids => ids.iter().map(|id| find(catalog, id)).collect::<Result<_, _>>()?,
    };
    records.retain(|record| {
        any_allows(query.components, Some(&record.component))
            && query.affects.is_none_or(|version| affects(record, version))
    });
    records.sort_by_key(|record| (&record.component, record.id.len(), &record.id));
    records.dedup_by_key(|record| &record.id);
    Ok(records.into_iter().map(|record| describe(record, catalog)).collect())
}

pub(crate) fn show(catalog: &Catalog, id: &str) -> Result<KnownBug, UnknownBug> {
    Ok(describe(find(catalog, id)?, catalog))
}

/// Takes an id in any case, its link, or its bare number if only one id has that.
fn find<'c>(catalog: &'c Catalog, typed: &str) -> Result<&'c Record, UnknownBug> {
    let text = typed.trim().trim_end_matches('/');
    let key = text.rsplit(['/', '=']).next().unwrap_or(text);
    let by_number = || {
        let has_number = |id: &&str| id.rsplit(['-', '#']).next() == Some(key);
        let mut all = catalog.bugs.all();
        all.retain(|record| record.ids().iter().any(has_number));
        all.pop().filter(|_| all.is_empty())
    };
    (catalog.bugs.get(text))
        .or_else(|| catalog.bugs.get(&key.to_uppercase()))
        .or_else(by_number)
        .ok_or_else(|| UnknownBug(typed.into()))
}

/// A fix that opens the next stream is missing from all of this one.
fn affects(record: &Record, version: &Version) -> bool {
    let (major, minor) = version.stream;
    let is_fixed_from_start = record.fixed_in().contains(&format!("{major}.{minor}.0"));
    match record.standing(version) {
        Standing::Affected | Standing::Older(1) => true,
        Standing::Unplaced => !is_fixed_from_start,
        Standing::Older(_) => record.affects.is_some(),
        Standing::Unlisted | Standing::Free => false,
    }
}

fn describe(record: &Record, catalog: &Catalog) -> KnownBug {
    let platform = (!record.platform.is_empty()).then(|| record.platform.join(" or "));
    let topology = record.topology.map(|topology| match topology {
        ControlPlane::SingleNode => "a single node".into(),
        ControlPlane::Hosted => "a hosted control plane".into(),
    });
    let conditions = [platform, record.network_type.clone(), topology, record.feature.clone()];
    let ids = record.ids();
    let rules = catalog.rules.iter();
    let rules = rules.filter(|rule| rule.bugs.iter().any(|bug| ids.contains(&bug.id.as_str())));
    KnownBug {
        id: record.id.clone(),
        aliases: record.ids_other_than(&record.id),
        title: record.title.clone(),
        component: record.component.clone(),
        fixed_in: record.fixed_in(),
        source: record.source.clone(),
        url: record.url(&record.id),
        seen: record.seen.clone(),
        workaround: record.workaround.clone(),
        fixes: (record.fixes.iter())
            .map(|fix| Backport { id: fix.id.clone(), release: fix.release.0.clone() })
            .collect(),
        known_in: record.known_in.iter().map(|stream| stream.0.clone()).collect(),
        affects: record.affects.as_ref().map(ToString::to_string),
        conditions: conditions.into_iter().flatten().collect(),
        rules: rules.map(|rule| rule.id.clone()).collect(),
    }
}
