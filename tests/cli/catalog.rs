//! The built-in rules.

use crate::support::run;

#[test]
fn every_built_in_rule_passes_its_own_cases() {
    let tested = run(["rules", "test"]);
    assert_eq!(tested.code, 0, "{}{}", tested.stdout, tested.stderr);
}
