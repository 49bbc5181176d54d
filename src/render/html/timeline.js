// @ts-check
// The timeline: a lane for each component, and the same moments as a table.

const MOST_LANES = 16;

/** In pixels: a mark, a row of marks, and a label on the axis. */
const MARK_WIDTH = 16;
const ROW_HEIGHT = 22;
const TICK_WIDTH = 76;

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
function laneOf({ kind, component, components }) {
  if (kind === "update" || kind === "reboot") return kind;
  // A finding's component is its rule's, which may be as general as "operators".
  if (kind === "finding" && components.length === 1) return components[0];
  return component ?? (components.length > 1 ? "several components" : kind);
}

/**
 * The lanes in order of first appearance. Those with only routine moments are merged first.
 * @param {Moment[]} moments
 */
function lanes(moments) {
  const matters = (/** @type {Moment} */ { kind, severity }) =>
    kind === "update" || severity !== "info";
  const names = new Set([...moments.filter(matters), ...moments].map(laneOf));
  const kept = [...names].slice(0, MOST_LANES);
  return grouped(moments, (moment) => (kept.includes(laneOf(moment)) ? laneOf(moment) : "others"));
}

/** @param {Moment} moment */
function namesIn({ component, components, nodes }) {
  return [...nodes, ...components, ...(component ? [component] : [])];
}

/**
 * The finding that began at this moment, or else those about the same nodes and operators.
 * @param {Moment} moment
 * @param {Finding[]} findings
 */
function findingsAt(moment, findings) {
  if (moment.finding) return findings.filter(({ id }) => id === moment.finding);
  // Routine moments, such as the install's, touch everything and explain nothing.
  const names = moment.severity === "info" ? [] : namesIn(moment);
  return findings.filter((finding) => finding.names.some((name) => names.includes(name)));
}

/**
 * Moves each visible mark down to the first row in which it covers no other.
 * @param {HTMLElement} track Its marks are in order of time.
 */
function stackMarks(track) {
  /** @type {number[]} */
  const rowEnds = [];
  for (const mark of track.querySelectorAll("button")) {
    if (!mark.offsetParent) continue;
    const free = rowEnds.findIndex((end) => end < mark.offsetLeft);
    const row = free < 0 ? rowEnds.length : free;
    rowEnds[row] = mark.offsetLeft + mark.offsetWidth + 2;
    mark.style.top = `${5 + row * ROW_HEIGHT}px`;
  }
  track.style.height = `${4 + rowEnds.length * ROW_HEIGHT}px`;
}

/**
 * Labels are chosen from the end, so that the collection time always has one.
 * @param {ReturnType<typeof timeAxis>} axis
 * @param {number} width
 */
function ticks(axis, width) {
  let last = Infinity;
  return [...axis.sorted].reverse().flatMap((time) => {
    if (((last - axis.at(time)) * width) / 100 < TICK_WIDTH) return [];
    last = axis.at(time);
    const label = el("span", "tick", time.slice(11, 16), el("small", "", time.slice(0, 10)));
    label.style.left = `${last}%`;
    return [label];
  });
}

function legend() {
  const entries = [
    ["onset neutral", "a finding begins"],
    ["neutral", "a change or an event"],
    ["lasting neutral", "repeats"],
    ["error", "error"],
    ["warning", "warning"],
    ["info", "routine"],
  ];
  const entry = (/** @type {string[]} */ [look, meaning]) =>
    el("span", "", el("i", `mark ${look}`), meaning);
  return el("p", "legend faint", entries.map(entry));
}

/**
 * @param {View} view
 * @param {Finding[]} findings
 */
function timelineSection({ timeline: moments, gatheredAt }, findings) {
  if (!moments.length) return null;
  const times = moments.flatMap((moment) => [moment.time, moment.until ?? moment.time]);
  const axis = timeAxis(gatheredAt ? [...times, gatheredAt] : times);
  const place = (/** @type {HTMLElement} */ element, /** @type {string[]} */ [from, to]) => {
    const overhang = element.matches(".mark") ? MARK_WIDTH : 0;
    element.style.left = `${axis.at(from)}%`;
    if (to) element.style.width = `calc(${axis.at(to) - axis.at(from)}% + ${overhang}px)`;
    return element;
  };
  const topic = (/** @type {Moment} */ moment) => {
    const finding = findings.find(({ id }) => id === moment.finding);
    return finding ? topicOf(finding) : { names: namesIn(moment), quoted: moment.text };
  };

  const readout = el("div", "readout faint", "Choose a mark to read it, or to go to its finding.");
  const read = (/** @type {Moment} */ moment) => {
    const label = moment.finding ? "Finding: " : "About the same node or operator: ";
    const related = findingsAt(moment, findings).slice(0, 3);
    readout.replaceChildren(
      el("p", "", el("strong", "", `${readable(moment.time)} `), describe(moment)),
      ...related.map((finding) => el("p", "", label, jumpTo(finding))),
    );
    readout.classList.remove("faint");
  };
  const mark = (/** @type {Moment} */ moment) => {
    const shape = `${moment.kind === "finding" ? "onset" : ""} ${moment.until ? "lasting" : ""}`;
    const element = button(`mark ${moment.severity} ${shape}`, null, () => {
      read(moment);
      if (moment.finding) reveal(moment.finding);
      else readout.scrollIntoView({ block: "nearest" });
    });
    element.title = element.ariaLabel = `${readable(moment.time)} ${describe(moment)}`;
    element.addEventListener("focus", () => read(moment));
    return filterable(place(element, [moment.time, moment.until ?? ""]), topic(moment));
  };

  const breaks = () => axis.squeezed.map((stretch) => place(el("i", "squeezed"), stretch));
  const tracks = lanes(moments).map(([name, own]) => ({
    name,
    track: el("div", "track", breaks(), own.map(mark)),
  }));
  const scale = el("div", "track");
  const layOut = () => {
    tracks.forEach(({ track }) => stackMarks(track));
    scale.replaceChildren(...ticks(axis, scale.clientWidth));
  };
  new ResizeObserver(layOut).observe(scale);
  addEventListener(FILTERED, layOut);

  const drawn = tracks.map(({ name, track }) => el("div", "lane group", el("span", "", name), track));
  const picture = el("div", "lanes", drawn, el("div", "axis", el("span", ""), scale));
  const rows = moments.map((moment) => {
    const { finding } = moment;
    const jump = finding && button("jump", "Go to the finding", () => reveal(finding));
    const cells = [readable(moment.time), badge(moment.severity), [`${describe(moment)} `, jump]];
    return filterable(tableRow(cells), topic(moment));
  });
  return section(
    "Timeline",
    axis.squeezed.length ? "UTC · hatched stretches are squeezed" : "UTC",
    el("div", "card timeline", legend(), picture, readout),
    fold("As a table", table(["Time", "Severity", "What happened"], rows)),
  );
}
