//! Fits the built-in rules' remedies, and the requests for more data, to one cluster: its names
//! go into the placeholders, and each command becomes one that can be run in its state.
//!
//! Pure. What it knows of pods, rules and commands is in `rules/remedies.yaml`.

mod access;
mod names;
mod rewrite;

use crate::catalog::Catalog;
use crate::cluster::world::World;
use crate::report::{Finding, Missing, Severity};
use access::Access;
use names::Names;

const LATER: &str = "Once the API answers:";

pub(crate) fn fit(
    findings: &mut [Finding],
    missing: &mut [Missing],
    catalog: &Catalog,
    world: World,
) {
    let access = Access::of(findings, catalog, world);
    for finding in findings.iter_mut() {
        if catalog.rule(&finding.rule).is_ok_and(|rule| rule.origin.is_built_in) {
            let names = Names { subjects: &finding.subjects, access: &access, world };
            finding.remediation = fitted(&finding.remediation, &names);
        }
    }
    let root = findings.first().filter(|root| root.is_active() && root.severity >= Severity::Error);
    let names = Names { subjects: root.map_or(&[], |root| &root.subjects), access: &access, world };
    for request in missing {
        let command = names.filled(&request.collect);
        request.collect = runnable(&command, &names).unwrap_or_else(|| {
            request.what += ", once the API answers";
            command
        });
    }
}

/// The steps keep their order, since the prose after a command refers to what it shows.
fn fitted(remedy: &str, names: &Names) -> String {
    let filled: Vec<String> = remedy.lines().map(|line| names.filled(line)).collect();
    let mut lines: Vec<String> = Vec::new();
    for run in filled.chunk_by(|line, next| line.starts_with("$ ") && next.starts_with("$ ")) {
        if !run[0].starts_with("$ ") {
            lines.push(with_caveat(&run[0], names.access));
            continue;
        }
        let mut later = Vec::new();
        for line in run {
            let command = rewrite::corrected(&line["$ ".len()..], names.access);
            match runnable(&command, names) {
                Some(command) => lines.push(format!("$ {command}")),
                None => later.push(format!("$ {command}")),
            }
        }
        match lines.last_mut().filter(|line| line.ends_with(':') && !line.starts_with("$ ")) {
            _ if later.is_empty() => {}
            Some(lead_in) => lead_in.insert_str(lead_in.len() - 1, ", once the API answers"),
            None => lines.push(LATER.into()),
        }
        lines.append(&mut later);
    }
    lines.dedup();
    lines.join("\n")
}

/// The command or its equivalent on the node. `None` if it has to wait for the API.
fn runnable(command: &str, names: &Names) -> Option<String> {
    let access = names.access;
    let on_node = rewrite::over_ssh(command, access, names.world).map(|own| names.filled(&own));
    on_node.or_else(|| (!access.lacks_api_for(command)).then(|| command.to_owned()))
}

/// Prose gives the commands that change something, between backticks.
fn with_caveat(prose: &str, access: &Access) -> String {
    let mut quoted = prose.split('`').skip(1).step_by(2);
    match quoted.any(|command| access.lacks_api_for(command)) && prose.ends_with('.') {
        true => format!("{prose} `oc` has to wait until the API answers."),
        false => prose.to_owned(),
    }
}
