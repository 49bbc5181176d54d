use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::*;
use crate::analysis::{Analysis, Options};
use crate::catalog::Catalog;
use crate::formats::archive::Input;

/// Prints every answer with `--nocapture`. Without the two variables there is nothing to measure.
#[test]
#[ignore = "needs a real must-gather in GATHER and cincinnati-graph-data in GRAPH_DATA"]
fn most_named_risks_are_decidable_on_a_real_gather() {
    let (Some(gather), Some(data)) = (std::env::var_os("GATHER"), std::env::var_os("GRAPH_DATA"))
    else {
        return eprintln!("skipped: set GATHER and GRAPH_DATA");
    };
    let graph = Graph::read(Path::new(&data)).unwrap();
    let (mut catalog, options) = (Catalog::load(&[]).unwrap(), Options::default());
    let metrics = Metrics::load(&mut catalog.plan);
    let inputs = [Input::Path(PathBuf::from(gather))];
    let analysis = Analysis::read(&catalog, &inputs, &options).unwrap();
    let mut judge = Judge { metrics: &metrics, world: analysis.world(), answers: BTreeMap::new() };

    let named = graph.edges.iter().filter(|edge| edge.risk.is_some());
    let answers: BTreeSet<_> = named.map(|edge| (judge.exposure(edge), edge.name())).collect();
    answers.iter().for_each(|((exposure, why), name)| println!("{exposure} {name}: {why}"));
    let all: BTreeSet<_> = answers.iter().map(|(_, name)| name).collect();
    let unknown = answers.iter().filter(|((exposure, _), _)| *exposure == Exposure::Unknown);
    let decided = all.len() - unknown.map(|(_, name)| name).collect::<BTreeSet<_>>().len();
    println!("{decided} of {} named risks are decidable", all.len());
    assert!(graph.problems.is_empty() && decided >= 100);
}
