//! The ways in which `rules test --strict` breaks a rule, to see whether its cases notice.

use super::fault::RuleFault;
use crate::base::text::one_line;
use crate::catalog::Rule;
use crate::catalog::expr::Expr;

/// A rule with one clause fixed at the value that it would have if it were deleted.
pub(super) struct Mutant<'r> {
    key: String,
    pub(super) clause: &'r Expr,
    pub(super) forced: bool,
}

pub(super) fn of<'r>(rule: &'r Rule) -> Vec<Mutant<'r>> {
    let mut mutants = Vec::new();
    let mut add = |key: String, clauses: &'r [Expr], forced| {
        mutants.extend(clauses.iter().enumerate().map(|(index, clause)| {
            let key = if clauses.len() > 1 { format!("{key}[{index}]") } else { key.clone() };
            Mutant { key, clause, forced }
        }));
    };
    add("applies".into(), &rule.applies, true);
    let implied = usize::from(rule.only_if_failing);
    add("when".into(), &rule.when[implied..], true);
    add("recovered_when".into(), rule.recovered_when.as_slice(), false);
    for (severity, clause) in &rule.severity_when[..rule.severity_when.len() - implied] {
        add(format!("severity_when.{severity}"), std::slice::from_ref(clause), false);
    }
    for (index, bug) in rule.bugs.iter().enumerate() {
        add(format!("bugs[{index}].suspected_by"), &bug.suspected_by, true);
        add(format!("bugs[{index}].confirmed_by"), &bug.confirmed_by, true);
        add(format!("bugs[{index}].ruled_out_by"), &bug.ruled_out_by, false);
    }
    mutants
}

impl From<Mutant<'_>> for RuleFault {
    fn from(Mutant { key, clause, forced }: Mutant) -> Self {
        Self::UntestedClause { key, clause: one_line(&clause.source), forced }
    }
}
