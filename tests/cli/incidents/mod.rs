//! Whole incidents, with their knock-on symptoms. They go through the library, which loads the
//! catalog once for all of them.

mod expectation;
mod overlay;
mod properties;

use must_diagnose::report::State;
use overlay::{HEALTHY, INCIDENTS, Overlay};

#[test]
fn the_cluster_beneath_the_incidents_gets_silence_even_with_its_noise() {
    assert!(HEALTHY.diagnose().findings.is_empty());
    let report = HEALTHY.under(&Overlay::read("noise")).diagnose();
    assert_eq!(report.verdict.state, State::Healthy, "{}", report.verdict.summary);
}

#[test]
fn every_incident_gets_its_true_story_but_for_the_known_misses() {
    let misses = INCIDENTS.iter().filter_map(|incident| {
        let misses = incident.expect.misses(&HEALTHY.under(incident).diagnose());
        (misses != incident.misses).then_some((&incident.name, misses))
    });
    assert_eq!(misses.collect::<Vec<_>>(), []);
}
