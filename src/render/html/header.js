// @ts-check
// The first screen: what is wrong, why, and what to do next.

function themeButton() {
  let dark = matchMedia("(prefers-color-scheme: dark)").matches;
  return button("theme", "Light / dark", () => {
    dark = !dark;
    document.documentElement.style.colorScheme = dark ? "dark" : "light";
  });
}

/** @param {Job} job */
function jobFacts({ name, url, facts, failedTests }) {
  const tests = failedTests.map((test) => el("li", "", test));
  return [
    el("p", "faint", link(name, url), facts.map((fact) => ` · ${fact}`)),
    tests.length > 0 && fold(`Failed tests (${tests.length})`, el("ul", "", tests)),
  ];
}

/**
 * @param {string} unchecked
 * @param {HTMLElement} coverage
 */
function uncheckedCaveat(unchecked, coverage) {
  const jump = button("jump", "See what is missing", () => {
    coverage.tabIndex = -1;
    coverage.focus({ preventScroll: true });
    coverage.scrollIntoView();
  });
  return el("p", "caveat", `${unchecked} `, jump);
}

/**
 * @param {Finding} finding
 * @param {number} otherCauses
 */
function lead(finding, otherCauses) {
  const bug = claimedBug(finding);
  const others = otherCauses === 1 ? "1 other cause is" : `${otherCauses} other causes are`;
  return el(
    "div",
    "lead",
    el("div", "why", el("h2", "", "Why"), finding.explanation.map(step)),
    el("div", "next", el("h2", "", "What to do next"), finding.remedy.map(step)),
    el(
      "div",
      "proof",
      finding.evidence.slice(0, 1).map((first) => quotation({ ...first, before: [], after: [] })),
      bug ? bugNote(bug) : null,
      el(
        "p",
        "faint",
        button("jump", "Open this finding", () => reveal(finding.id)),
        otherCauses > 0 && ` · ${others} listed below`,
      ),
    ),
  );
}

/**
 * @param {View} view
 * @param {HTMLElement} coverage
 */
function verdictHeader(view, coverage) {
  // With nothing worse to report, the first warning is what the reader came for.
  const warning = view.lesser.find(([root]) => root.standing === "warning")?.[0];
  const first = view.causes.at(0)?.[0] ?? warning;
  const aside = first && first === warning && el("p", "", badge("warning"), " ", prose(first.headline));
  return el(
    "header",
    `card ${view.state}`,
    el("div", "headline", badge(view.state), themeButton()),
    el("h1", "", prose(view.summary)),
    el("p", "faint", view.facts.join(" · ")),
    view.job && jobFacts(view.job),
    view.unchecked && uncheckedCaveat(view.unchecked, coverage),
    aside ?? null,
    first ? lead(first, Math.max(0, view.causes.length - 1)) : null,
  );
}
