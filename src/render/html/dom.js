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

/**
 * @param {string} className
 * @param {Child | Child[]} label
 * @param {(button: HTMLButtonElement) => void} act
 */
function button(className, label, act) {
  const element = Object.assign(el("button", className, label), { type: "button" });
  element.addEventListener("click", () => act(element));
  return element;
}

/**
 * @param {string} label
 * @param {() => string} text
 */
function copyButton(label, text) {
  const copy = button("copy", label, async () => {
    copy.textContent = (await copyToClipboard(text(), copy)) ? "Copied" : "Copying was refused";
    setTimeout(() => (copy.textContent = label), 2000);
  });
  return Object.assign(copy, { ariaLive: "polite" });
}

/**
 * @param {string} text
 * @param {HTMLElement} source Has the focus afterwards.
 */
async function copyToClipboard(text, source) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP, or in a frame, may not use that interface.
    const field = Object.assign(el("textarea", "offscreen"), { value: text });
    source.after(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    source.focus();
    return isCopied;
  }
}

/** @param {string} text */
function command(text) {
  return el("div", "command", el("pre", "", text), copyButton("Copy", () => text));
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
 * @param {string[]} headings
 * @param {HTMLElement[]} rows
 */
function table(headings, rows) {
  const head = el("tr", "", headings.map((heading) => el("th", "", heading)));
  return el("table", "", el("thead", "", head), el("tbody", "", rows));
}

/** @param {(Child | Child[])[]} cells */
function tableRow(cells) {
  return el("tr", "", cells.map((cell) => el("td", "", cell)));
}
