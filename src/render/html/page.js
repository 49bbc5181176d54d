// @ts-check
// Puts the page together. Spyglass sizes its frame to the content and gives it no address of its
// own, so nothing here needs the viewport's height, fragment links or storage.

/** @param {Risk} risk */
function riskCard({ exposure, name, url, versions, message, reason }) {
  const title = el("span", "", el("strong", "", link(name, url)), versions);
  const head = el("div", "headline", badge(exposure), title);
  const why = reason && el("p", "faint", `Why: ${reason}`);
  return filterable(el("div", "card risk", head, el("p", "", prose(message)), why), {});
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
    ...missing.map(({ text, collect }) => filterable(el("li", "", text, collect && command(collect)), {})),
    ...gaps.map((gap) => filterable(el("li", "", prose(gap)), { quoted: gap })),
  ];
  const rest = items.slice(shown);
  const rows = rules.map(({ id, outcome, reason }) =>
    filterable(tableRow([id, badge(outcome), reason]), {}),
  );
  return section(
    "Coverage",
    tally,
    items.length > 0 && el("ul", "card gaps group", items.slice(0, shown)),
    rest.length > 0 && fold(`and ${rest.length} more`, el("ul", "card gaps", rest)),
    rows.length > 0 && fold("Every rule", table(["Rule", "Outcome", "Why"], rows)),
  );
}

/** @param {View} view */
function page(view) {
  const findings = [...view.causes, ...view.lesser].flat();
  const causes = view.causes.map((tree, index) =>
    chain(tree, index === 0 ? "Root cause" : "Another cause"),
  );
  const lesser = view.lesser.map((tree) => chain(tree, null));
  const coverage = coverageSection(view);
  return el(
    "div",
    "",
    verdictHeader(view, coverage),
    filterBar(view, findings),
    causes.length > 0 && section("From cause to symptoms", "", causes),
    lesser.length > 0 && section(causes.length ? "Other findings" : "Findings", "", lesser),
    timelineSection(view, findings),
    operatorSection(view.operators),
    nodeSection(view.nodes),
    riskSection(view),
    coverage,
    el("footer", "faint", view.sources.join(" · ")),
  );
}

const data = document.getElementById("diagnosis-data")?.textContent ?? "";
document.getElementById("diagnosis")?.replaceChildren(page(JSON.parse(data)));

const revealAddressed = () => reveal(location.hash.slice(1));
addEventListener("hashchange", revealAddressed);
addEventListener("load", revealAddressed);
