//! What the known risks mean for a cluster's next update, as plain data. It imports no stage.

use serde::{Deserialize, Serialize};

use crate::report::{Cluster, Exposure, Risk};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Outlook {
    pub(crate) cluster: Cluster,
    /// The newest target first.
    pub(crate) updates: Vec<Update>,
    /// One for each risk of each update.
    pub(crate) risks: Vec<Risk>,
    /// Limits that apply to every update.
    pub(crate) notes: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Update {
    pub(crate) from: Option<String>,
    pub(crate) to: String,
    /// The worst of its risks, or unknown if the graph data may lack some.
    pub(crate) exposure: Exposure,
    /// What the graph data cannot say about it.
    pub(crate) note: Option<String>,
}
