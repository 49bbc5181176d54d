//! What holds for the whole cluster: its versions, its platform and how far a change has got.

use crate::base::time::Time;
use crate::report::Phase;

#[derive(Debug, Default)]
pub(crate) struct Facts {
    pub(crate) id: Option<String>,
    pub(crate) platform: Option<String>,
    pub(crate) network_type: Option<String>,
    /// The last completed version.
    pub(crate) version: Option<String>,
    /// Requested or being applied.
    pub(crate) target_version: Option<String>,
    /// The version that the current or latest update came from.
    pub(crate) source_version: Option<String>,
    pub(crate) initial_version: Option<String>,
    pub(crate) phase: Option<Phase>,
    /// When the install or update that is under way began.
    pub(crate) started: Option<Time>,
    pub(crate) installed: Option<Time>,
    /// Some pool is rolling out a configuration, in an update or not.
    pub(crate) rolling: bool,
    pub(crate) failing: bool,
    pub(crate) single_node: bool,
    /// The control plane runs on a management cluster.
    pub(crate) hosted: bool,
    /// The input holds a CI job that did not pass.
    pub(crate) job_failed: bool,
    /// The installer gave up.
    pub(crate) install_failed: bool,
}

impl Facts {
    pub(crate) fn is_installing(&self) -> bool {
        self.phase == Some(Phase::Install)
    }

    /// An update has been accepted and has not reached every node yet.
    pub(crate) fn is_updating(&self) -> bool {
        matches!(self.phase, Some(Phase::Operators | Phase::ControlPlaneNodes | Phase::WorkerNodes))
    }

    /// Nodes are expected to drain and reboot.
    pub(crate) fn is_changing(&self) -> bool {
        self.is_updating() || self.rolling
    }

    /// An update has been asked for and has not begun.
    pub(crate) fn is_update_requested(&self) -> bool {
        matches!(self.phase, Some(Phase::Requested | Phase::Refused))
    }
}
