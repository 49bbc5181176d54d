//! Makes text safe to paste: masks credentials and, on request, names and addresses.
//!
//! It knows nothing of rules or stages, only what secrets and addresses look like.

mod addresses;
mod anonymize;
mod assignments;
mod hostnames;
mod identity;
mod idioms;
mod mask;
mod shapes;

use std::borrow::Cow;

use rustc_hash::FxHashSet;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::base::time::Time;
use anonymize::Anonymizer;
pub(crate) use mask::mask;
pub(crate) use mask::mask_lines;
pub(crate) use shapes::MASKED;

/// Masks the credentials in every string inside `data`.
pub(crate) fn mask_all<T: Serialize + DeserializeOwned>(data: T) -> T {
    let mut tree = serde_json::to_value(&data).expect("our types have string keys");
    // A report gives a few reasons for a thousand rules.
    let (mut changed, mut clean) = (false, FxHashSet::default());
    for_each_string(
        &mut tree,
        "",
        &mut |_, text| match (!clean.contains(text)).then(|| mask(text)) {
            Some(Cow::Owned(masked)) => (*text, changed) = (masked, true),
            Some(Cow::Borrowed(_)) => _ = clean.insert(text.clone()),
            None => {}
        },
    );
    if !changed {
        return data;
    }
    serde_json::from_value(tree).expect("no enum word or time looks like a credential")
}

/// Fields that hold our own words, which a node of the same name must not change.
const VOCABULARY: &str = "rule component kind severity status state phase outcome confidence \
    exposure resolution roles config_state id fingerprint formerly caused_by";
/// All that is below this field is other people's words, whatever its own fields are called.
const FOREIGN: &str = "similar_tickets";

/// Replaces host names, domains and addresses in every string inside `data`.
///
/// `hosts` and `domains` are found in any text, hosts also by their first label. Other host names
/// are found only when fully qualified.
pub(crate) fn anonymize<T: Serialize + DeserializeOwned>(
    data: T,
    hosts: &[String],
    domains: &[String],
) -> T {
    let attempt = |is_vocabulary: fn(&str, &str) -> bool| {
        let mut anonymizer = Anonymizer::new(hosts, domains);
        let mut tree = serde_json::to_value(&data)?;
        for_each_string(&mut tree, "", &mut |field, text| {
            if Time::parse(text).is_none() {
                *text = anonymizer.rewrite(text, !is_vocabulary(field, text));
            }
        });
        serde_json::from_value(tree)
    };
    attempt(|field, _| VOCABULARY.split_whitespace().any(|name| name == field))
        // A node has the name of a variant in some other field.
        .or_else(|_| attempt(|_, text| text.chars().all(|c| c.is_alphabetic() || "-_".contains(c))))
        .expect("only free text was changed")
}

/// Visits each string with the name of the field that holds it.
fn for_each_string(tree: &mut Value, field: &str, visit: &mut impl FnMut(&str, &mut String)) {
    match tree {
        Value::String(text) => visit(field, text),
        Value::Array(items) => items.iter_mut().for_each(|v| for_each_string(v, field, visit)),
        Value::Object(map) => {
            for (name, value) in map.iter_mut() {
                for_each_string(value, if field == FOREIGN { field } else { name }, visit);
            }
            // A key that no field could be called is data too.
            let is_data = |key: &String| key.contains(|c: char| !c.is_alphanumeric() && c != '_');
            if map.keys().any(is_data) {
                for (mut key, value) in std::mem::take(map) {
                    if is_data(&key) {
                        visit(field, &mut key);
                    }
                    map.insert(key, value);
                }
            }
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::report::{Report, Severity};

    fn report() -> Report {
        serde_json::from_str(include_str!("../../../testdata/reports/stuck-update.json")).unwrap()
    }

    #[test]
    fn only_the_credential_changes_in_a_report() {
        let (mut leaky, mut expected) = (report(), report());
        leaky.findings[0].evidence[1].before[0] = "password=hunter2".into();
        expected.findings[0].evidence[1].before[0] = "password=[masked]".into();
        assert_eq!(mask_all(leaky), expected);
    }

    #[test]
    fn an_anonymized_report_names_no_host() {
        let hosts: Vec<_> = report().nodes.into_iter().map(|node| node.name).collect();
        let report = anonymize(report(), &hosts, &["example.com".into()]);
        let json = serde_json::to_string(&report).unwrap();
        for private in ["example.com", "master-0", "worker-2", "192.0.2"] {
            assert!(!json.contains(private), "{private} in {json}");
        }
        assert_eq!(report.findings[4].subjects[0].name, report.nodes[5].name);
        assert!(report.findings[0].bugs[0].url.starts_with("https://bugzilla.redhat.com/"));
    }

    #[test]
    fn nodes_named_like_our_words_change_no_structure() {
        let hosts = ["master", "etcd", "error", "operators", "name", "stalled", "12t10"];
        let hosts = hosts.map(String::from);
        let (before, after) = (report(), anonymize(report(), &hosts, &[]));
        assert_eq!(after.verdict, before.verdict);
        assert_eq!(after.operators, before.operators);
        assert_eq!(after.findings[3].rule, "update-stalled");
        assert_eq!(after.nodes[0].roles, ["master"]);
        assert_eq!(anonymize(vec![Severity::Error], &hosts, &[]), [Severity::Error]);
    }

    #[test]
    fn the_keys_of_maps_are_anonymized() {
        let counts = anonymize(BTreeMap::from([("a.example.com".to_owned(), 1)]), &[], &[]);
        assert_eq!(counts["host-1"], 1);
    }
}
