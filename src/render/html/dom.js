// @ts-check
// Builds elements. Strings only ever become text nodes or attribute values, never markup.

/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Child | Child[])} children
 */
function el(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * Text whose backticked names become code.
 * @param {string} text
 */
function prose(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? el("code", "", part) : part));
}

/**
 * @param {string} text
 * @param {string | null} url Already checked to be http or https.
 */
function link(text, url) {
  if (!url) return text;
  return Object.assign(el("a", "", text), { href: url, target: "_blank", rel: "noreferrer" });
}

/** @param {string} word */
function badge(word) {
  return el("span", `badge ${word.replaceAll(" ", "-")}`, word);
}

/**
 * @param {string} title
 * @param {string} remark
 * @param {...(Child | Child[])} children
 */
function section(title, remark, ...children) {
  return el("section", "", el("h2", "", title, el("small", "", remark)), ...children);
}

/**
 * @param {string} label
 * @param {...(Child | Child[])} children
 */
function fold(label, ...children) {
  const summary = el("summary", "", label);
  return el("details", "fold", summary, ...children);
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 */
function grouped(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups];
}

/**
 * Marks an element as one that the search hides when it does not match.
 * @param {HTMLElement} element
 */
function searchable(element) {
  element.classList.add("searchable");
  return element;
}

/** @param {Child[]} cells */
function tableRow(cells) {
  return searchable(el("tr", "", cells.map((cell) => el("td", "", cell))));
}
