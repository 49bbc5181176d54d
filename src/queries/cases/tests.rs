//! Holds every built-in rule to work that grows in line with its input, by counting its steps.

use super::*;
use crate::base::value::Value;
use crate::catalog::Input;

const FEW: usize = 8;
const TIMES: usize = 10;

#[test]
fn ten_times_the_objects_of_any_kind_take_at_most_about_ten_times_the_steps() {
    let catalog = Catalog::load(&[]).unwrap();
    let slow: Vec<String> =
        catalog.rules.iter().flat_map(|rule| too_slow(&catalog, rule)).collect();
    assert!(slow.is_empty(), "{slow:#?}");
}

/// The kinds of which the rule's first firing case cannot have many.
fn too_slow(catalog: &Catalog, rule: &Rule) -> Vec<String> {
    let kinds = rule.inputs.iter().filter_map(|(_, input)| match input {
        Input::Objects(selector) => Some(selector.kind.name.as_str()),
        Input::Text(_) => None,
    });
    let growth = |kind| {
        let [few, many] = [FEW, FEW * TIMES].map(|copies| steps(catalog, rule, kind, copies));
        (many? > few? * TIMES as u64 * 3 / 2)
            .then(|| format!("{}: {kind}: {few:?}, {many:?}", rule.id))
    };
    BTreeSet::from_iter(kinds).into_iter().filter_map(growth).collect()
}

/// With this many copies of each object of the kind, which differ only in their names.
fn steps(catalog: &Catalog, rule: &Rule, kind: &str, copies: usize) -> Option<u64> {
    let mut case =
        rule.cases().unwrap().into_iter().find(|case| case.expect == Expectation::Found)?;
    let originals = case.objects.iter().filter(|object| object.text("kind") == Some(kind));
    let copy = |object: &Value, number| {
        let name = format!("{}-{number}", object.at("metadata.name"));
        object.with("metadata", object.get("metadata").with("name", name))
    };
    let more = originals.flat_map(|object| (1..copies).map(move |number| copy(object, number)));
    case.objects.extend(Some(Vec::from_iter(more)).filter(|more| !more.is_empty())?);
    let options = Options { jobs: NonZeroUsize::new(1), ..Options::default() };
    let analysis = Analysis::read(catalog, &gather::inputs(&case).unwrap(), &options).unwrap();
    let mut env = eval::environment(rule, &catalog.plan, analysis.world());
    eval::conclude(rule, &catalog.plan, &mut env);
    Some(env.budget.spent())
}
