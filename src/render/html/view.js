// @ts-check
// The shape of the data that mod.rs gives the page. This file is only for the type checker.

/**
 * @typedef {object} View
 * @property {string} state
 * @property {string} summary
 * @property {string[]} facts
 * @property {string | null} unchecked How many rules could not be checked, if any.
 * @property {Job | null} job
 * @property {string | null} gatheredAt
 * @property {Finding[][]} causes Each tree is a flat list, depth first.
 * @property {Finding[][]} lesser
 * @property {Operator[]} operators
 * @property {ClusterNode[]} nodes
 * @property {Moment[]} timeline
 * @property {string} risksTitle
 * @property {Risk[]} risks
 * @property {string} tally
 * @property {{text: string, collect: string}[]} missing
 * @property {string[]} gaps
 * @property {{id: string, outcome: string, reason: string | null}[]} rules
 * @property {string[]} sources
 */

/** @typedef {{name: string, url: string | null, facts: string[], failedTests: string[]}} Job */

/**
 * @typedef {object} Finding
 * @property {string} id
 * @property {number} depth
 * @property {string} standing A severity, `accepted` or `recovered`.
 * @property {string} component
 * @property {string[]} names The nodes and operators that it is about.
 * @property {string | null} scope Unless it is the platform.
 * @property {string} headline
 * @property {string} message
 * @property {string | null} because Why the finding above it explains it.
 * @property {string | null} acceptance
 * @property {Step[]} explanation
 * @property {Step[]} remedy
 * @property {string[]} subjects
 * @property {string[]} facts
 * @property {Evidence[]} evidence
 * @property {Bug[]} bugs
 * @property {Ticket[]} tickets
 */

/** @typedef {{label: string, id: string, url: string | null, facts: string, inCommon: string}} Ticket */

/** @typedef {{kind: "prose" | "command" | "danger", text: string}} Step */

/** @typedef {{place: string, before: string[], text: string, after: string[]}} Evidence */

/**
 * @typedef {object} Bug
 * @property {"confirmed" | "suspected" | "related"} confidence
 * @property {string} claim
 * @property {string} id
 * @property {string | null} url
 * @property {string} fate
 * @property {string[]} remarks
 */

/**
 * @typedef {object} Operator
 * @property {string} name
 * @property {string | null} version
 * @property {boolean | null} available
 * @property {boolean | null} progressing
 * @property {boolean | null} degraded
 */

/**
 * @typedef {object} ClusterNode
 * @property {string} name
 * @property {string[]} roles
 * @property {boolean | null} ready
 * @property {boolean} schedulable
 * @property {string | null} kubelet_version
 * @property {string | null} config_state
 */

/**
 * @typedef {object} Moment
 * @property {string} time
 * @property {string | null} until
 * @property {string} kind
 * @property {string} severity
 * @property {string | null} component
 * @property {string[]} components
 * @property {string[]} nodes
 * @property {string | null} finding The id of the finding that began.
 * @property {string} text
 * @property {number} count
 */

/**
 * @typedef {object} Risk
 * @property {string} exposure
 * @property {string} name
 * @property {string | null} url
 * @property {string} versions
 * @property {string} message
 * @property {string | null} reason
 */
