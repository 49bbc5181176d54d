//! Arranges a report's findings as trees of causes, in the report's own order.

use std::collections::HashMap;

use crate::report::{Finding, Report, Severity};

/// A finding that nothing explains, with all that it explains.
pub(super) struct Tree<'a> {
    pub root: &'a Finding,
    /// Depth first. A direct consequence has depth 0.
    pub consequences: Vec<(usize, &'a Finding)>,
}

pub(super) struct Outline<'a> {
    /// The trees that make the cluster unhealthy.
    pub causes: Vec<Tree<'a>>,
    /// Warnings, notes, and what is accepted or has recovered.
    pub lesser: Vec<Tree<'a>>,
}

impl<'a> Outline<'a> {
    pub(super) fn of(report: &'a Report) -> Self {
        let (mut causes, mut lesser) = (Vec::new(), Vec::new());
        for tree in trees(&report.findings) {
            // The verdict names the first finding, so it leads even if it is accepted.
            let leads = causes.is_empty() && lesser.is_empty() && is_serious(tree.root);
            if leads
                || fails(tree.root)
                || tree.consequences.iter().any(|(_, finding)| fails(finding))
            {
                causes.push(tree);
            } else {
                lesser.push(tree);
            }
        }
        Self { causes, lesser }
    }
}

fn is_serious(finding: &Finding) -> bool {
    finding.is_active() && finding.severity >= Severity::Error
}

/// Whether a finding is an active error, or worse, that nobody has accepted.
pub(super) fn fails(finding: &Finding) -> bool {
    is_serious(finding) && finding.accepted.is_none()
}

/// Every finding appears once, even where a saved report has a cycle or an unknown cause.
fn trees(findings: &[Finding]) -> Vec<Tree<'_>> {
    let by_id: HashMap<_, _> =
        findings.iter().enumerate().map(|(index, finding)| (&finding.id, index)).collect();
    let mut explained = vec![Vec::new(); findings.len()];
    let mut roots = Vec::new();
    for (index, finding) in findings.iter().enumerate() {
        match finding.caused_by.as_ref().and_then(|id| by_id.get(id)) {
            Some(&cause) => explained[cause].push(index),
            None => roots.push(index),
        }
    }
    let mut placed = vec![false; findings.len()];
    let mut trees = Vec::new();
    for root in roots.into_iter().chain(0..findings.len()) {
        let mut members = Vec::new();
        let mut pending = vec![(0, root)];
        while let Some((depth, index)) = pending.pop() {
            if !std::mem::replace(&mut placed[index], true) {
                members.push((depth, &findings[index]));
                pending.extend(explained[index].iter().rev().map(|&next| (depth + 1, next)));
            }
        }
        if let [(_, root), rest @ ..] = &members[..] {
            let consequences = rest.iter().map(|&(depth, finding)| (depth - 1, finding)).collect();
            trees.push(Tree { root, consequences });
        }
    }
    trees
}
