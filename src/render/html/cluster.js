// @ts-check
// Operators and nodes at a glance. What is not known is never drawn as fine.

/** @typedef {"error" | "warning" | "info" | "unknown" | "fine"} Tone */
/** @typedef {{name: string, tone: Tone, status: string, version: string | null}} Tile */
/** @typedef {[holds: boolean, tone: Tone, status: string]} Symptom */

const TONES = ["error", "warning", "info", "unknown", "fine"];

/** A group of more nodes than this is drawn as squares. */
const MOST_TILES = 18;

/**
 * @param {string} name
 * @param {string | null} version
 * @param {string} fine The status when no symptom holds.
 * @param {Symptom[]} symptoms The worst first.
 * @returns {Tile}
 */
function assess(name, version, fine, symptoms) {
  const held = symptoms.filter(([holds]) => holds);
  const status = held.map((symptom) => symptom[2]).join(", ") || fine;
  return { name, version, status, tone: held[0]?.[1] ?? "fine" };
}

/** @param {Operator} operator */
function operatorTile({ name, version, available, degraded, progressing }) {
  return assess(name, version, "available", [
    [available === false, "error", "unavailable"],
    [degraded === true, "error", "degraded"],
    [progressing === true, "info", "progressing"],
    [available === null, "unknown", "availability unknown"],
  ]);
}

/** @param {ClusterNode} node */
function nodeTile({ name, kubelet_version, ready, schedulable, config_state }) {
  const config = config_state ?? "Done";
  const working = config === "Working";
  return assess(name, kubelet_version, "ready", [
    [ready === false, "error", "not ready"],
    [ready === null, "warning", "readiness unknown"],
    [config !== "Done" && !working, "warning", `config ${config}`],
    [working, "info", "updating"],
    [!schedulable, "info", "cordoned"],
  ]);
}

/** @param {Tile} tile */
function caption({ status, version }) {
  return version ? `${status} · ${version}` : status;
}

/** @param {Tile[]} tiles */
function worstFirst(tiles) {
  return [...tiles].sort((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone));
}

/** @param {Tile[]} tiles */
function tileGrid(tiles) {
  const draw = (/** @type {Tile} */ tile) => {
    const label = [tile.name, el("small", "", caption(tile))];
    const element = button(`tile ${tile.tone}`, label, () => filterBy(tile.name));
    element.title = `Show everything about ${tile.name}`;
    return filterable(element, { names: [tile.name] });
  };
  return el("div", "tiles", worstFirst(tiles).map(draw));
}

/** @param {Tile[]} tiles */
function tileCounts(tiles) {
  const groups = grouped(worstFirst(tiles), (tile) => tile.status);
  return groups.map(([status, group]) => `${group.length} ${status}`).join(" · ");
}

/** @param {Operator[]} operators */
function operatorSection(operators) {
  // A version that all share is said once.
  const shared = operators.every(({ version }) => version === operators[0].version) && operators[0]?.version;
  const tiles = operators.map((operator) => operatorTile(shared ? { ...operator, version: null } : operator));
  const remark = tileCounts(tiles) + (shared ? ` · all at ${shared}` : "");
  return tiles.length > 0 && section("Operators", remark, tileGrid(tiles));
}

/** @param {ClusterNode[]} nodes */
function nodeSection(nodes) {
  const roles = grouped(nodes, (node) => node.roles.join(", ") || "no role");
  const groups = roles.map(([role, members]) =>
    el("div", "group", el("h3", "", `${role} (${members.length})`), nodeGroup(members.map(nodeTile))),
  );
  return nodes.length > 0 && section("Nodes", tileCounts(nodes.map(nodeTile)), groups);
}

/** @param {Tile[]} tiles */
function nodeGroup(tiles) {
  if (tiles.length <= MOST_TILES) return [tileGrid(tiles)];
  const square = (/** @type {Tile} */ tile) =>
    Object.assign(el("i", tile.tone), { title: `${tile.name}: ${caption(tile)}` });
  const troubled = worstFirst(tiles).filter((tile) => tile.tone !== "fine");
  return [
    el("div", "overview", el("div", "squares", tiles.map(square)), tileGrid(troubled.slice(0, MOST_TILES))),
    fold(`All ${tiles.length} by name`, tileGrid(tiles)),
  ];
}
