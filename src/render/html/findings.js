// @ts-check
// The chains from each root cause to its symptoms, and the way to any one finding.

/** Spyglass gives its frame no address, so there a finding has no link. */
const HAS_ADDRESS = location.protocol !== "about:";

/**
 * @param {Finding[]} findings One tree, depth first.
 * @param {string | null} label What to call the root.
 */
function chain(findings, label) {
  /** @type {{finding: Finding, element: HTMLElement}[]} */
  const path = [];
  for (const finding of findings) {
    path.length = finding.depth;
    const cause = path.at(-1);
    const element = cause
      ? el("div", "branch", reasonFor(finding, cause.finding), findingCard(finding, null))
      : el("div", "branch", findingCard(finding, label));
    cause?.element.append(element);
    path.push({ finding, element });
  }
  return path[0].element;
}

/**
 * The cause is named only while a filter hides its card.
 * @param {Finding} finding
 * @param {Finding} cause
 */
function reasonFor({ because }, cause) {
  const origin = el("span", "cause", " from ", jumpTo(cause));
  return el("p", "because", "Follows", origin, because ? prose(`, because ${because}`) : null);
}

/** @param {Finding} finding */
function jumpTo({ id, headline }) {
  return button("jump", prose(headline), () => reveal(id));
}

/**
 * Opens a finding, scrolls to it and makes it the page's address.
 * @param {string} id
 */
function reveal(id) {
  const card = document.getElementById(id);
  if (!(card instanceof HTMLDetailsElement)) return;
  if (card.matches(".unmatched")) filterBy("");
  document.querySelector(".finding.chosen")?.classList.remove("chosen");
  card.classList.add("chosen");
  card.open = true;
  card.querySelector("summary")?.focus({ preventScroll: true });
  card.scrollIntoView();
  if (HAS_ADDRESS && location.href !== addressOf(id)) history.pushState(null, "", addressOf(id));
}

/** @param {string} id */
function addressOf(id) {
  return new URL(`#${id}`, location.href).href;
}

/** @param {Finding} finding */
function claimedBug(finding) {
  return finding.bugs.find((bug) => bug.confidence !== "related");
}

/**
 * A rule's own prose is left out, since it names operators that this instance is not about.
 * @param {Finding} finding
 * @returns {Topic}
 */
function topicOf(finding) {
  const quoted = [finding.message, ...finding.evidence.map(({ text }) => text)].join("\n");
  return { names: finding.names, quoted, finding };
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
      el("strong", "", prose(finding.headline)),
      finding.scope && el("span", "tag", finding.scope),
      bug ? el("span", "tag", `${bug.id} ${bug.confidence}`) : null,
      el("small", "", label),
    ),
    el("span", "message", prose(finding.message)),
  );
  const share = HAS_ADDRESS && copyButton("Copy link", () => addressOf(finding.id));
  const body = el(
    "div",
    "body",
    finding.acceptance && el("p", "", finding.acceptance),
    finding.explanation.map(step),
    part("Evidence", finding.evidence.map(quotation)),
    finding.bugs.map(bugNote),
    finding.tickets.map(ticketNote),
    part("Remedy", finding.remedy.map(step)),
    part("Affects", subjectList(finding.subjects)),
    el("div", "about faint", finding.facts.join(" · "), share),
  );
  const card = el("details", `card finding ${finding.standing}`, head, body);
  card.id = finding.id;
  return filterable(card, topicOf(finding));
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
  return kind === "command" ? command(text) : el("p", kind, prose(text));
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

/** @param {Ticket} ticket */
function ticketNote({ label, id, url, facts, inCommon }) {
  const head = el("p", "", el("strong", "", `${label}: `), link(id, url), facts);
  return el("div", "bug related", head, el("p", "", inCommon));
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
