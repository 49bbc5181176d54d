// @ts-check
// Narrows the whole page to one node or operator, or to some words.

/**
 * What an element is about.
 * @typedef {object} Topic
 * @property {string[]} [names] Its nodes and operators.
 * @property {string} [quoted] What the cluster said, which may name others.
 * @property {Finding} [finding]
 */

/** The event that follows each change of what is shown. */
const FILTERED = "filtered";

/** @type {Map<HTMLElement, Topic>} */
const topics = new Map();

/**
 * @param {HTMLElement} element
 * @param {Topic} topic
 */
function filterable(element, topic) {
  topics.set(element, topic);
  return element;
}

/**
 * Replaces every filter with this text.
 * @param {string} text
 */
function filterBy(text) {
  const form = document.forms[0];
  form.reset();
  for (const toggle of form.querySelectorAll("[aria-pressed]")) toggle.ariaPressed = "false";
  const search = /** @type {HTMLInputElement} */ (form.elements[0]);
  search.value = text;
  form.dispatchEvent(new Event("input"));
  search.focus();
}

/** @param {string} node */
function shortName(node) {
  return /^[\d.]+$/.test(node) ? node : node.split(".")[0];
}

/**
 * The node or operator that the text means. People also type only the end of a node's name.
 * @param {string} text
 * @param {string[]} nodes
 * @param {string[]} operators
 */
function named(text, nodes, operators) {
  if (operators.includes(text) || nodes.includes(text)) return text;
  const meant = nodes.filter((node) => `-${shortName(node)}`.endsWith(`-${text}`));
  return meant.length === 1 ? meant[0] : null;
}

/**
 * `master-1` is not in `master-10`, and `network` is an operator only where the text calls it one.
 * @param {string} name
 * @param {boolean} isNode
 * @returns {(topic: Topic) => boolean}
 */
function isAbout(name, isNode) {
  const literal = shortName(name).replace(/[^\w-]/g, "\\$&");
  const mention = isNode
    ? new RegExp(`(?<![a-z0-9])${literal}(?![\\w-])`, "i")
    : new RegExp(`operators?:? (?:[\\w-]+(?:, | and ))*${literal}(?![\\w-])`, "i");
  return ({ names = [], quoted = "" }) => names.includes(name) || mention.test(quoted);
}

/**
 * Hides what does not match, and whatever that leaves empty.
 * @param {((topic: Topic, element: HTMLElement) => boolean) | null} matches Null shows everything.
 */
function showOnly(matches) {
  document.body.classList.toggle("filtering", matches !== null);
  for (const [element, topic] of topics) {
    element.classList.toggle("unmatched", matches !== null && !matches(topic, element));
  }
  const shown = [...topics.keys()].filter((element) => !element.matches(".unmatched"));
  for (const holder of document.querySelectorAll("section, .group, section > .fold, .group > .fold")) {
    const hasMatch = matches !== null && shown.some((element) => holder.contains(element));
    holder.classList.toggle("unmatched", matches !== null && !hasMatch);
    // A match inside a closed list would go unseen.
    if (holder instanceof HTMLDetailsElement) holder.open = hasMatch;
  }
  dispatchEvent(new Event(FILTERED));
}

/**
 * @param {View} view
 * @param {Finding[]} findings
 */
function filterBar(view, findings) {
  const nodes = [
    ...new Set([...view.nodes.map(({ name }) => name), ...view.timeline.flatMap(({ nodes }) => nodes)]),
  ];
  const operators = view.operators.map(({ name }) => name);
  const hint = "Filter by node, operator or text";
  const search = Object.assign(el("input", ""), { type: "search", placeholder: hint, ariaLabel: hint });
  const names = el("datalist", "", [...nodes, ...operators].map((name) => new Option(name)));
  search.setAttribute("list", (names.id = "names"));

  const toggle = (/** @type {string} */ value, /** @type {number} */ count) => {
    const element = button("", `${value} ${count}`, () => {
      element.ariaPressed = String(element.ariaPressed !== "true");
      apply();
    });
    return Object.assign(element, { value, ariaPressed: "false", hidden: count === 0 });
  };
  const standings = ["critical", "error", "warning", "info", "accepted", "recovered"].map((word) =>
    toggle(word, findings.filter(({ standing }) => standing === word).length),
  );
  const withBug = toggle("known bug", findings.filter(claimedBug).length);
  const components = [...new Set(findings.map((finding) => finding.component))].sort();
  const options = [new Option("All components", ""), ...components.map((name) => new Option(name))];
  const component = el("select", "", options);
  Object.assign(component, { ariaLabel: "Component", hidden: components.length < 2 });
  const status = Object.assign(el("span", "faint"), { role: "status" });

  function apply() {
    const text = search.value.trim().toLowerCase();
    const name = named(text, nodes, operators);
    const hasWords = (/** @type {Topic} */ _, /** @type {HTMLElement} */ element) => {
      const own = `${element.textContent} ${element.title}`.toLowerCase();
      return text.split(/\s+/).every((word) => own.includes(word));
    };
    const fitsText = name ? isAbout(name, nodes.includes(name)) : hasWords;
    const chosen = standings.filter(({ ariaPressed }) => ariaPressed === "true");
    const needsBug = withBug.ariaPressed === "true";
    const wantsFindings = chosen.length > 0 || needsBug || component.value !== "";
    const fitsChoices = (/** @type {Finding} */ finding) =>
      (!chosen.length || chosen.some(({ value }) => value === finding.standing)) &&
      (!component.value || component.value === finding.component) &&
      (!needsBug || claimedBug(finding) !== undefined);
    const matches = (/** @type {Topic} */ topic, /** @type {HTMLElement} */ element) =>
      fitsText(topic, element) && (topic.finding ? fitsChoices(topic.finding) : !wantsFindings);
    const isFiltering = text !== "" || wantsFindings;
    showOnly(isFiltering ? matches : null);

    const shown = document.querySelectorAll(".finding:not(.unmatched)").length;
    const count = `${shown} of ${findings.length} findings${name ? ` are about ${name}` : ""}`;
    const isEmpty = !document.querySelector("section:not(.unmatched)");
    status.textContent = !isFiltering ? "" : isEmpty ? "Nothing matches" : count;
  }

  const form = el("form", "toolbar", search, names, standings, withBug, component, status);
  form.addEventListener("input", apply);
  form.addEventListener("submit", (event) => event.preventDefault());
  return Object.assign(form, { role: "search" });
}
