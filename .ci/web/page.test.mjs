// Uses the HTML report as a reader does, in Chromium, with a real mouse and keyboard.
// It needs a build: target/debug/must-diagnose, or the program that MUST_DIAGNOSE names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

const root = fileURLToPath(new URL("../..", import.meta.url));
const program = process.env.MUST_DIAGNOSE ?? join(root, "target/debug/must-diagnose");
const folder = mkdtempSync(join(tmpdir(), "pages-"));

/** @param {string} name @param {string} input */
function pageOf(name, input) {
  const file = join(folder, `${name}.html`);
  execFileSync(program, ["-f", "html", "-o", file, input], { cwd: root });
  return pathToFileURL(file).href;
}

const LOST = pageOf("lost", "testdata/lost-master");
const HEALTHY = pageOf("healthy", "testdata/healthy");
const NARROW = { viewport: { width: 400, height: 800 } };

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });

/** @type {Error[]} */
const errors = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string} address @param {import("playwright-core").BrowserContextOptions} options */
async function open(address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(address);
  return page;
}

/** @param {Page} page @param {string} words */
function finding(page, words) {
  return page.locator(".finding", { has: page.locator("summary", { hasText: words }) });
}

/** @param {Locator} element */
function isOnScreen(element) {
  return element.evaluate((node) => {
    const { top, bottom, height } = node.getBoundingClientRect();
    return height > 0 && Math.ceil(top) >= 0 && Math.floor(bottom) <= innerHeight;
  });
}

/** @param {Locator} card */
async function isRevealed(card) {
  return (await card.getAttribute("open")) !== null && isOnScreen(card.locator("summary").first());
}

/** @param {Page} page @param {Locator} target */
async function tabTo(page, target) {
  for (let presses = 0; presses < 100; presses++) {
    await page.keyboard.press("Tab");
    if (await target.evaluate((node) => node === document.activeElement)) return;
  }
  assert.fail(`the keyboard does not reach ${target}`);
}

test("the first screen says what is wrong, why, and what to do next", async () => {
  for (const options of [{}, NARROW]) {
    const header = (await open(LOST, options)).locator("header");
    for (const words of ["disk returns I/O errors (master-2)", "The kernel reports", "lsblk"]) {
      assert.ok(await isOnScreen(header.getByText(words)), words);
    }
  }
});

test("the chain runs from the root to each symptom, and each link has its reason", async () => {
  const page = await open(LOST);
  const etcd = page.locator(".branch .branch", { has: finding(page, "etcd has been degraded") }).last();
  assert.match(await etcd.locator("> .because").innerText(), /because .*master-2/);
  assert.match(await etcd.locator(".branch .finding").innerText(), /ClusterVersion has been failing/);
  const reasons = await page.locator(".because").allInnerTexts();
  assert.equal(reasons.length, (await page.locator(".finding").count()) - 1);
  assert.deepEqual(reasons.filter((reason) => !reason.includes("because")), []);
});

test("no mark of the timeline covers another, and a legend explains them", async () => {
  for (const options of [{}, NARROW]) {
    const page = await open(LOST, options);
    assert.match(await page.locator(".legend").innerText(), /a finding begins/);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const boxes = await page
      .locator("button.mark")
      .evaluateAll((marks) => marks.map((mark) => mark.getBoundingClientRect().toJSON()));
    assert.ok(boxes.length > 10);
    const covered = boxes.filter((a) =>
      boxes.some((b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
    );
    assert.deepEqual(covered, []);
  }
});

test("a mark leads to its finding, or to those about the same node", async () => {
  const page = await open(LOST);
  await page.locator(".mark.onset[title*='console has been unavailable']").click();
  assert.ok(await isRevealed(finding(page, "console has been unavailable")));
  await page.locator(".mark[title*='Ready=Unknown']").click();
  await page.locator(".readout").getByRole("button", { name: "A node is not ready" }).click();
  assert.ok(await isRevealed(finding(page, "A node is not ready")));
});

test("a node's or an operator's name shows everything about it, and nothing else", async () => {
  const page = await open(LOST);
  const shown = async (/** @type {string} */ name) => {
    await page.getByRole("combobox", { name: "Filter" }).fill(name);
    const headlines = await page.locator(".finding:visible > summary strong").allInnerTexts();
    const tiles = await page.locator(".tile:visible").allInnerTexts();
    const moments = await page.locator("button.mark:visible").evaluateAll((all) => all.map((mark) => `${mark.ariaLabel}`));
    assert.ok(moments.length > 0, name);
    return { headlines: headlines.join("\n"), tiles: tiles.map((tile) => tile.split("\n")[0]), moments };
  };
  const node = await shown("master-2");
  for (const about of [/I\/O errors/, /not ready/, /\(etcd\)/, /\(kube-apiserver\)/]) {
    assert.match(node.headlines, about);
  }
  assert.doesNotMatch(node.headlines, /console/);
  assert.deepEqual(node.tiles, ["master-2"]);

  const operator = await shown("console");
  assert.match(operator.headlines, /^.*\(console\).*$/);
  assert.deepEqual(operator.tiles, ["console"]);
  assert.deepEqual(operator.moments.filter((text) => /master-2|etcd has/.test(text)), []);

  assert.equal((await shown("master-1")).headlines, "");
});

test("the context of a journal line is that node's lines", async () => {
  const page = await open(LOST);
  const context = (await finding(page, "I/O errors").locator(".context").allTextContents()).join("\n");
  assert.match(context, /Please unmount the filesystem/);
  assert.doesNotMatch(context, /Started|etcd-master-[01]/);
});

test("a command and a finding's link can be copied, and the link opens that finding", async () => {
  const page = await open(LOST, { permissions: ["clipboard-read", "clipboard-write"] });
  const copied = async (/** @type {Locator} */ holder) => {
    await holder.getByRole("button").click();
    await holder.getByText("Copied").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const command = page.locator("header .command").first();
  assert.equal(await copied(command), await command.locator("pre").textContent());
  assert.equal(await page.locator(".command:not(:has(.copy))").count(), 0);

  const card = finding(page, "console has been unavailable");
  await card.locator("summary").click();
  const colleagues = await open(await copied(card.locator(".about")));
  assert.ok(await isRevealed(finding(colleagues, "console has been unavailable")));
});

test("the keyboard alone opens a finding, follows a mark and filters", async () => {
  const page = await open(LOST);
  const card = finding(page, "A node is not ready");
  await tabTo(page, card.locator("summary"));
  await page.keyboard.press("Enter");
  assert.ok(await isRevealed(card));

  await tabTo(page, page.locator(".mark.onset[title*='etcd has been degraded']"));
  assert.match(await page.locator(".readout").innerText(), /etcd has been degraded/);
  await page.keyboard.press("Enter");
  assert.ok(await isRevealed(finding(page, "etcd has been degraded")));

  await tabTo(page, page.locator(".tile", { hasText: "console" }));
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".finding:visible").count(), 1);
});

test("at 400 px nothing sticks out, and a table's text has the whole width", async () => {
  const page = await open(LOST, NARROW);
  await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400);
  const widths = await page.locator("td:last-child").evaluateAll((cells) => cells.map((cell) => cell.clientWidth));
  assert.ok(widths.length > 0 && Math.min(...widths) > 350, `${Math.min(...widths)} px`);
});

test("the page follows the system's colours", async () => {
  const brightness = async (/** @type {"light" | "dark"} */ colorScheme) => {
    const page = await open(LOST, { colorScheme });
    const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    return Number(colour.match(/\d+/)?.[0]);
  };
  assert.ok((await brightness("light")) > 200 && (await brightness("dark")) < 50);
});

test("each tab has its own title, and a healthy header admits what was not checked", async () => {
  assert.match(await (await open(LOST)).title(), /^A node's disk returns I\/O errors \(master-2\) · lost-master/);
  const page = await open(HEALTHY);
  assert.match(await page.title(), /^HEALTHY · healthy/);
  assert.match(await page.locator("header").innerText(), /\d+ of \d+ rules could not be checked/);
  await page.getByRole("button", { name: "See what is missing" }).click();
  assert.ok(await isOnScreen(page.getByRole("heading", { name: "Coverage" })));
});
