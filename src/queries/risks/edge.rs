//! One file of `blocked-edges`: updates to one release that are withheld or carry a risk.

use serde::Deserialize;

use crate::base::text::one_line;
use crate::formats::document::{Mistake, read_typed};

#[derive(Debug)]
pub(super) struct Edge {
    pub(super) to: String,
    /// Set if only one architecture's release is meant.
    pub(super) architecture: Option<String>,
    /// An unanchored regular expression over `<version>+<architecture>`.
    pub(super) from: String,
    /// A plain block has none.
    pub(super) risk: Option<String>,
    pub(super) url: Option<String>,
    pub(super) message: String,
    pub(super) fixed_in: Option<String>,
    /// Never empty.
    pub(super) rules: Vec<MatchingRule>,
}

#[derive(Debug)]
pub(super) enum MatchingRule {
    Always,
    PromQl(String),
    Other(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct EdgeFile {
    to: String,
    from: String,
    name: Option<String>,
    url: Option<String>,
    message: Option<String>,
    fixed_in: Option<String>,
    matching_rules: Option<Vec<RuleEntry>>,
}

#[derive(Deserialize)]
struct RuleEntry {
    r#type: String,
    promql: Option<Query>,
}

#[derive(Deserialize)]
struct Query {
    promql: String,
}

impl Edge {
    pub(super) fn parse(text: &str) -> Result<Self, Mistake> {
        let file: EdgeFile = read_typed(text)?;
        let (to, architecture) = match file.to.split_once('+') {
            Some((to, architecture)) => (to.into(), Some(architecture.into())),
            None => (file.to, None),
        };
        let rule = |entry: RuleEntry| match (entry.r#type.as_str(), entry.promql) {
            ("Always", _) => MatchingRule::Always,
            ("PromQL", query) => {
                MatchingRule::PromQl(query.map(|query| query.promql).unwrap_or_default())
            }
            _ => MatchingRule::Other(entry.r#type),
        };
        let mut rules: Vec<_> = file.matching_rules.into_iter().flatten().map(rule).collect();
        if rules.is_empty() {
            rules.push(MatchingRule::Always);
        }
        // A plain block gives its reason, if any, in comments.
        let comments = text.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
        let comments = comments.collect::<Vec<_>>().join(" ");
        let link = comments.split_whitespace().find(|word| word.starts_with("https://"));
        let withheld = || format!("The update service does not offer this update. {comments}");
        Ok(Self {
            to,
            architecture,
            from: file.from,
            risk: file.name,
            url: file.url.or_else(|| Some(link?.trim_end_matches(['.', ',', ')']).into())),
            message: one_line(&file.message.unwrap_or_else(withheld)),
            fixed_in: file.fixed_in,
            rules,
        })
    }

    pub(super) fn name(&self) -> &str {
        self.risk.as_deref().unwrap_or("BlockedEdge")
    }
}
