// @ts-check
// The trees of causes and consequences.

/**
 * @typedef {object} Branch
 * @property {Finding} finding
 * @property {HTMLElement} element Holds the finding's card, then its consequences.
 * @property {Branch[]} consequences
 * @property {string} text What the search looks in.
 */

/**
 * @param {Finding[]} findings One tree, depth first.
 * @param {string | null} label What to call the root.
 * @param {boolean} open
 * @returns {Branch}
 */
function tree(findings, label, open) {
  /** @type {Branch[]} */
  const path = [];
  for (const finding of findings) {
    const isRoot = finding.depth === 0;
    const card = findingCard(finding, isRoot ? label : "Consequence");
    card.open = open && isRoot;
    const element = el("div", "branch", card);
    const text = `${finding.component} ${card.textContent}`.toLowerCase();
    const branch = { finding, element, consequences: [], text };
    path.length = finding.depth;
    path.at(-1)?.consequences.push(branch);
    path.at(-1)?.element.append(element);
    path.push(branch);
  }
  return path[0];
}

/**
 * Shows the findings that match, and their causes dimmed. Returns how many match.
 * @param {Branch} branch
 * @param {(branch: Branch) => boolean} matches
 * @returns {number}
 */
function filterTree(branch, matches) {
  const own = matches(branch);
  const total = branch.consequences.reduce((sum, next) => sum + filterTree(next, matches), +own);
  branch.element.hidden = total === 0;
  branch.element.classList.toggle("unmatched", !own);
  return total;
}

/** @param {Finding} finding */
function claimedBug(finding) {
  return finding.bugs.find((bug) => bug.confidence !== "related");
}

/**
 * @param {Finding} finding
 * @param {string | null} label
 */
function findingCard(finding, label) {
  const bug = claimedBug(finding);
  const head = el(
    "summary",
    "",
    el(
      "span",
      "headline",
      badge(finding.standing),
      el("strong", "", prose(finding.title)),
      bug ? el("span", "tag", `${bug.id} ${bug.confidence}`) : null,
      el("small", "", label),
    ),
    el("span", "message", prose(finding.message)),
  );
  const body = el(
    "div",
    "body",
    finding.acceptance && el("p", "", finding.acceptance),
    finding.explanation.map(step),
    part("Evidence", finding.evidence.map(quotation)),
    finding.bugs.map(bugNote),
    part("Remedy", finding.remedy.map(step)),
    part("Affects", subjectList(finding.subjects)),
    el("p", "faint", finding.facts.join(" · ")),
  );
  return el("details", `card finding ${finding.standing}`, head, body);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} content
 */
function part(title, content) {
  return content.length ? [el("h3", "", title), ...content] : [];
}

/** @param {Step} step */
function step({ kind, text }) {
  return kind === "command" ? el("pre", kind, text) : el("p", kind, prose(text));
}

/** @param {Evidence} evidence */
function quotation({ place, before, text, after }) {
  const context = (/** @type {string} */ line) => el("span", "context", line);
  const lines = el("pre", "", before.map(context), el("mark", "", text), after.map(context));
  return el("figure", "", el("figcaption", "", place), lines);
}

/** @param {Bug} bug */
function bugNote(bug) {
  const claim = el("p", "", el("strong", "", `${bug.claim}: `), link(bug.id, bug.url), bug.fate);
  const remarks = bug.remarks.map((remark) => el("p", "", prose(remark)));
  return el("div", `bug ${bug.confidence}`, claim, remarks);
}

/** @param {string[]} subjects */
function subjectList(subjects) {
  const shown = 8;
  const row = (/** @type {string[]} */ names) =>
    el("p", "subjects", names.map((name) => el("code", "", name)));
  const rest = subjects.slice(shown);
  const rows = subjects.length ? [row(subjects.slice(0, shown))] : [];
  return rest.length ? [...rows, fold(`and ${rest.length} more`, row(rest))] : rows;
}
