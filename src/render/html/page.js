// @ts-check
// Puts the page together. Spyglass sizes its frame to the content and gives it no address of its
// own, so nothing here uses the viewport's height, fragment links or storage.

/** @param {View} view */
function verdictHeader(view) {
  const theme = el("button", "theme", "Light / dark");
  let dark = matchMedia("(prefers-color-scheme: dark)").matches;
  theme.addEventListener("click", () => {
    dark = !dark;
    document.documentElement.style.colorScheme = dark ? "dark" : "light";
  });
  return el(
    "header",
    `card ${view.state}`,
    el("div", "headline", badge(view.state), theme),
    el("h1", "", prose(view.summary)),
    el("p", "faint", view.facts.join(" · ")),
  );
}

/**
 * The search box, which covers the whole page, and the filters of findings.
 * @param {Finding[]} findings
 * @param {Branch[]} trees
 */
function filterBar(findings, trees) {
  const search = el("input", "");
  Object.assign(search, { type: "search", placeholder: "Search", ariaLabel: "Search" });
  const toggle = (/** @type {string} */ value, /** @type {number} */ count) => {
    const button = el("button", "", `${value} ${count}`);
    button.addEventListener("click", () => {
      button.ariaPressed = String(button.ariaPressed !== "true");
      apply();
    });
    return Object.assign(button, { value, ariaPressed: "false", hidden: count === 0 });
  };
  const standings = ["critical", "error", "warning", "info", "accepted", "recovered"].map((word) =>
    toggle(word, findings.filter((finding) => finding.standing === word).length),
  );
  const withBug = toggle("known bug", findings.filter(claimedBug).length);
  const names = [...new Set(findings.map((finding) => finding.component))].sort();
  const options = [new Option("All components", ""), ...names.map((n) => new Option(n, n))];
  const component = el("select", "", options);
  Object.assign(component, { ariaLabel: "Component", hidden: names.length < 2 });
  const status = Object.assign(el("span", "faint"), { role: "status" });

  function apply() {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const hasWords = (/** @type {string} */ text) => words.every((word) => text.includes(word));
    const chosen = standings.filter((button) => button.ariaPressed === "true");
    const matches = (/** @type {Branch} */ { finding, text }) =>
      hasWords(text) &&
      (!chosen.length || chosen.some((button) => button.value === finding.standing)) &&
      (!component.value || component.value === finding.component) &&
      (withBug.ariaPressed !== "true" || claimedBug(finding) !== undefined);
    const shown = trees.reduce((sum, branch) => sum + filterTree(branch, matches), 0);
    status.textContent = shown < findings.length ? `${shown} of ${findings.length} findings` : "";
    for (const element of document.querySelectorAll(".searchable")) {
      const text = `${element.textContent} ${element.getAttribute("title") ?? ""}`;
      element.classList.toggle("unmatched", !hasWords(text.toLowerCase()));
    }
    // A match inside a closed list would go unseen.
    for (const list of document.querySelectorAll(".fold:has(.searchable)")) {
      const hit = words.length > 0 && list.querySelector(".searchable:not(.unmatched)") !== null;
      list.toggleAttribute("open", hit);
    }
  }
  search.addEventListener("input", apply);
  component.addEventListener("change", apply);
  return el("div", "toolbar", search, standings, withBug, component, status);
}

/** @param {Risk} risk */
function riskCard({ exposure, name, url, versions, message, reason }) {
  const title = el("span", "", el("strong", "", link(name, url)), versions);
  const head = el("div", "headline", badge(exposure), title);
  const why = reason && el("p", "faint", `Why: ${reason}`);
  return searchable(el("div", "card risk", head, el("p", "", prose(message)), why));
}

/** @param {View} view */
function riskSection({ risks, risksTitle }) {
  const ruledOut = risks.filter((risk) => risk.exposure === "not exposed");
  const open = risks.filter((risk) => !ruledOut.includes(risk)).map(riskCard);
  const rest = ruledOut.length > 0 && fold(`${ruledOut.length} not exposed`, ruledOut.map(riskCard));
  return risks.length > 0 && section(risksTitle, "", open, rest);
}

/** @param {View} view */
function coverageSection({ tally, missing, gaps, rules }) {
  const shown = 12;
  const items = [
    ...missing.map(({ text, collect }) => [text, collect && el("pre", "command", collect)]),
    ...gaps.map(prose),
  ].map((content) => searchable(el("li", "", content)));
  const rest = items.slice(shown);
  const rows = rules.map(({ id, outcome, reason }) => tableRow([id, badge(outcome), reason]));
  return section(
    "Coverage",
    tally,
    items.length > 0 && el("ul", "card gaps", items.slice(0, shown)),
    rest.length > 0 && fold(`and ${rest.length} more`, el("ul", "card gaps", rest)),
    rows.length > 0 && fold("Every rule", el("table", "", rows)),
  );
}

/** @param {View} view */
function page(view) {
  const causes = view.causes.map((findings, index) =>
    tree(findings, index === 0 ? "Root cause" : "Another cause", index === 0),
  );
  const lesser = view.lesser.map((findings) => tree(findings, null, false));
  const list = (/** @type {string} */ title, /** @type {Branch[]} */ trees) =>
    trees.length > 0 && section(title, "", trees.map((branch) => branch.element));
  return el(
    "div",
    "",
    verdictHeader(view),
    filterBar([...view.causes, ...view.lesser].flat(), [...causes, ...lesser]),
    list("Causes and consequences", causes),
    list(causes.length ? "Other findings" : "Findings", lesser),
    timelineSection(view.timeline, view.gatheredAt),
    operatorSection(view.operators),
    nodeSection(view.nodes),
    riskSection(view),
    coverageSection(view),
    el("footer", "faint", view.sources.join(" · ")),
  );
}

const data = document.getElementById("diagnosis-data")?.textContent ?? "";
document.getElementById("diagnosis")?.replaceChildren(page(JSON.parse(data)));
