//! The built-in rules as the build script prepared them, which load many times faster than YAML.

use std::collections::BTreeMap;

use super::file::RuleFile;
use crate::base::outline::Outline;

/// JSON by the path of its rule, sorted.
static PREPARED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/prepared.rs"));

/// By the source of the pattern.
pub(super) type Outlines = BTreeMap<String, Outline>;

/// `None` for a file with a mistake in it, which only its YAML can point at.
pub(super) fn rule(path: &str) -> Option<(RuleFile, Outlines)> {
    let at = PREPARED.binary_search_by_key(&path, |(path, _)| path).ok()?;
    serde_json::from_str(PREPARED[at].1).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Catalog;
    use crate::formats::document::read_typed;

    #[test]
    fn every_built_in_rule_is_prepared_just_as_its_yaml_reads() {
        for loaded in Catalog::load(&[]).unwrap().rules {
            let (prepared, _) = rule(&loaded.origin.path).expect(&loaded.origin.path);
            let mut written: RuleFile = read_typed(&loaded.origin.text).unwrap();
            (written.sources, written.cases) = Default::default();
            assert_eq!(format!("{prepared:?}"), format!("{written:?}"));
        }
    }
}
