//! One report, as far as counting needs it.

use serde::de::IgnoredAny;

use crate::report::saved::{Finding, Saved};
use crate::report::{Cluster, Job, Severity, State};

pub(super) const EXAMPLES: usize = 3;

/// The little that is kept of each report.
pub(crate) struct Case {
    pub(super) file: String,
    pub(super) cluster: Cluster,
    pub(super) job: Option<Job>,
    pub(super) state: State,
    pub(super) causes: Vec<Finding>,
    /// Active findings that claim a bug, whether causes or not.
    pub(super) claims: Vec<Finding>,
}

impl Case {
    /// The causes are the first finding, and any failure that nothing else explains.
    pub(crate) fn new(file: String, report: Saved<IgnoredAny>) -> Self {
        let (mut causes, mut claims) = (Vec::new(), Vec::new());
        for (rank, finding) in report.findings.into_iter().filter(Finding::is_active).enumerate() {
            let finding = Finding { subjects: Vec::new(), evidence: Vec::new(), ..finding };
            let least = if rank == 0 { Severity::Warning } else { Severity::Error };
            if finding.claimed_bugs().next().is_some() {
                claims.push(finding.clone());
            }
            if finding.caused_by.is_none() && finding.severity >= least {
                causes.push(finding);
            }
        }
        let job = report.job.map(|job| Job { failed_tests: Vec::new(), ..job });
        Self { file, cluster: report.cluster, job, state: report.verdict.state, causes, claims }
    }
}
