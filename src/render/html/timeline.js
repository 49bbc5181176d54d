// @ts-check
// The timeline: a lane for each component, and the same moments as a table.

const MOST_LANES = 16;

/**
 * Places instants on an axis from 0 to 100. Long quiet stretches are squeezed, or an install a
 * year ago would leave the whole incident in one pixel.
 * @param {string[]} times
 */
function timeAxis(times) {
  const sorted = [...new Set(times)].sort();
  const gaps = sorted.slice(1).map((time, index) => Date.parse(time) - Date.parse(sorted[index]));
  const median = [...gaps].sort((a, b) => a - b)[Math.floor((gaps.length - 1) / 2)] ?? 0;
  const longest = Math.max(30 * 60_000, 10 * median);
  const offsets = [0];
  gaps.forEach((gap, index) => offsets.push(offsets[index] + (gap > longest ? longest / 4 : gap)));
  const length = offsets[gaps.length] || 1;
  const places = new Map(sorted.map((time, index) => [time, (100 * offsets[index]) / length]));
  const squeezed = gaps.flatMap((gap, i) => (gap > longest ? [[sorted[i], sorted[i + 1]]] : []));
  return { sorted, squeezed, at: (/** @type {string} */ time) => places.get(time) ?? 0 };
}

/** @param {string} time */
function readable(time) {
  return time.replace("T", " ").replace("Z", "");
}

/** @param {Moment} moment */
function describe({ text, nodes, count, until }) {
  const rest = nodes.length > 3 ? ` and ${nodes.length - 3} more` : "";
  const remarks = [
    nodes.slice(0, 3).join(", ") + rest,
    count > 1 && `${count} times`,
    until && `until ${readable(until)}`,
  ].filter(Boolean);
  return remarks.length ? `${text} (${remarks.join("; ")})` : text;
}

/** @param {Moment} moment */
function laneOf({ kind, component }) {
  return kind === "update" || kind === "reboot" ? kind : (component ?? kind);
}

/**
 * The lanes in order of first appearance. Those with only routine moments are merged first.
 * @param {Moment[]} moments
 */
function lanes(moments) {
  const matters = (/** @type {Moment} */ m) => m.kind === "update" || m.severity !== "info";
  const names = new Set([...moments.filter(matters), ...moments].map(laneOf));
  const kept = [...names].slice(0, MOST_LANES);
  return grouped(moments, (moment) => (kept.includes(laneOf(moment)) ? laneOf(moment) : "others"));
}

/**
 * @param {Moment[]} moments
 * @param {string | null} gatheredAt
 */
function timelineSection(moments, gatheredAt) {
  if (!moments.length) return null;
  const times = moments.flatMap((moment) => [moment.time, moment.until ?? moment.time]);
  const axis = timeAxis(gatheredAt ? [...times, gatheredAt] : times);
  const place = (/** @type {HTMLElement} */ element, /** @type {string[]} */ [from, to]) => {
    element.style.left = `${axis.at(from)}%`;
    if (to) element.style.width = `${axis.at(to) - axis.at(from)}%`;
    return element;
  };

  const readout = el("p", "readout faint", "Point at a mark to read it.");
  const mark = (/** @type {Moment} */ moment) => {
    const element = el("i", `mark ${moment.severity} ${moment.until ? "lasting" : ""}`);
    element.title = `${readable(moment.time)}  ${describe(moment)}`;
    element.addEventListener("pointerenter", () => readout.replaceChildren(element.title));
    return searchable(place(element, [moment.time, moment.until ?? ""]));
  };
  const lane = (/** @type {string} */ name, /** @type {HTMLElement[]} */ marks) =>
    el("div", "lane", el("span", "", name), el("div", "track", marks));
  const breaks = () => axis.squeezed.map((stretch) => place(el("i", "squeezed"), stretch));

  // Labels are chosen from the end, so that the collection time always has one.
  const ticks = [];
  let last = Infinity;
  for (const time of [...axis.sorted].reverse()) {
    if (last - axis.at(time) < 12) continue;
    last = axis.at(time);
    const label = el("span", "tick", time.slice(11, 16), el("small", "", time.slice(0, 10)));
    ticks.push(place(label, [time]));
  }

  const rows = lanes(moments).map(([name, own]) => lane(name, [...breaks(), ...own.map(mark)]));
  const picture = el("div", "card timeline", el("div", "lanes", rows, lane("", ticks)), readout);
  const table = moments.map((moment) =>
    tableRow([readable(moment.time), badge(moment.severity), describe(moment)]),
  );
  const remark = axis.squeezed.length ? "UTC · hatched stretches are squeezed" : "UTC";
  return section("Timeline", remark, picture, fold("As a table", el("table", "", table)));
}
