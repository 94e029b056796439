import { gzipSync } from "node:zlib";

import {
  button,
  cell,
  drop,
  EASY,
  expect,
  expectCells,
  HARD,
  paste,
  SOLVED,
  test,
  VARIANT,
  verdict,
  visit,
  withhold,
} from "./page.ts";

test("typed clues get their verdict, their clashes and their solution", async ({ page }) => {
  await page.goto("");
  await expect(cell(page, "r1c1")).toBeFocused();
  await page.keyboard.type("11");
  await expect(verdict(page)).toHaveText("No solution: r1c1 and r1c2 both hold 1.");
  await expect(cell(page, "r1c2")).toHaveAccessibleName("r1c2, 1, clue, wrong");
  await page.keyboard.press("Backspace");
  await expect(verdict(page)).toHaveText("At least 50 solutions.");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(HARD);
  await expect(verdict(page)).toHaveText("Exactly one solution.");
  await button(page, "Show solution").click();
  await expectCells(page, SOLVED);
});

test("clues that are typed before any module has come outlast a reload", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("", { waitUntil: "commit" });
  await expect(cell(page, "r1c1")).toBeFocused();
  await page.keyboard.type(HARD);
  await page.reload({ waitUntil: "commit" });
  await expectCells(page, HARD);
});

test("a classic puzzle's verdict does not wait for the engine", async ({ page }) => {
  await page.route("**/engine*.wasm", () => {});
  await visit(page, HARD);
  await expect(verdict(page)).toHaveText("Exactly one solution.");
  await paste(page, "11".padEnd(81, "0"));
  await expect(verdict(page)).toContainText("No solution");
});

test("a verdict is never that of other clues", async ({ page }) => {
  await visit(page, ".1...43...1....2");
  await button(page, "Show solution").click();
  await expect(cell(page, "r1c1")).not.toBeEmpty();
  await withhold(page, "verdict");
  await cell(page, "r1c1").click();
  await page.keyboard.press("1");
  await expectCells(page, "11...43...1....2");
  await expect(verdict(page)).not.toContainText("solution");
});

test("a verdict comes while the reader is busy, and after it has failed", async ({ page }) => {
  await visit(page, ".1...43...1....2");
  await withhold(page, "open");
  await drop(page, "slow.txt", Buffer.from(HARD));
  await page.waitForFunction(() => window.withheld);
  await page.keyboard.press("1");
  await expect(verdict(page)).toContainText("No solution");
  await page.evaluate(() => window.withheld.onerror());
  await expect(page.getByRole("alert")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(verdict(page)).toHaveText("Exactly one solution.");
});

test("typing over a finished puzzle leaves it stored", async ({ page }) => {
  await page.goto("");
  await page.keyboard.type(EASY);
  await expect(verdict(page)).toHaveText("Exactly one solution.");
  await cell(page, "r1c1").click();
  await page.keyboard.type("9999");
  await button(page, "Open").click();
  await expect(page.locator(".stored strong")).toHaveText(["9x9, clues: 40", "9x9, clues: 38"]);
  const pictures = await page
    .locator(".stored img")
    .evaluateAll((all) => all.map(({ src }) => src));
  expect(new Set(pictures).size).toBe(2);
});

test("a stray digit after a finished puzzle leaves that stored", async ({ page }) => {
  await page.goto("");
  await page.keyboard.type(`${HARD}1`);
  await button(page, "Open").click();
  await expect(page.locator(".stored strong")).toHaveText(["9x9, clues: 24", "9x9, clues: 23"]);
});

test("tall boxes can be chosen, and are offered where they fit better", async ({ page }) => {
  await visit(page, ".3..5...61...1...65......2...3...4..");
  await button(page, "Read it as 6x6 with tall boxes").click();
  await expect(verdict(page)).toHaveText("Exactly one solution.");
  await page.getByLabel("Start an empty grid").selectOption("8x8 with tall boxes");
  await expect(page).toHaveURL(/box=4x2/);
});

test("a rule that was not read leaves the solution conditional", async ({ page }) => {
  const conditional =
    "One solution under the rules that could be read, but the puzzle states more.";
  await visit(page, `${EASY} unread`);
  await expect(verdict(page)).toHaveText(conditional);
  await expect(page.locator(".message")).not.toHaveClass(/good/);
  for (const screen of ["Learn", "Play", "Enter"]) {
    await button(page, screen).click();
    await expect(page.getByRole("main").getByText(conditional)).toBeVisible();
  }
  await button(page, "Ignore the unread rule").click();
  await expect(verdict(page)).toHaveText("Exactly one solution.");
  await expect(page).toHaveURL(new RegExp(`#p=${EASY}$`));
});

test("several solutions can be stepped through", async ({ page }) => {
  await visit(page, "1234341.........");
  await expect(verdict(page)).toHaveText("4 solutions.");
  await button(page, "Show solution").click();
  const seen = new Set();
  for (const number of [1, 2, 3, 4]) {
    const next = button(page, `Next solution (${number}/4)`);
    await expect(next).toBeVisible();
    seen.add(await page.getByRole("grid").textContent());
    await next.click();
  }
  expect(seen.size).toBe(4);
});

test("a new grid never shows the verdict of the puzzle before it", async ({ page }) => {
  await visit(page, EASY);
  await page.getByLabel("Start an empty grid").selectOption({ label: "4x4" });
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  const seen = await verdict(page).evaluateHandle((element) => {
    const texts = [];
    const observer = new MutationObserver(() => texts.push(element.textContent));
    observer.observe(element, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  await page.getByRole("group", { name: "Digits" }).getByRole("button").nth(1).click();
  await expect(verdict(page)).toHaveText("At least 50 solutions.");
  expect(await seen.jsonValue()).not.toContain("Exactly one solution.");
});

test("every empty shape takes a digit from the pad, and comes back from its address", async ({
  page,
}) => {
  await page.goto("");
  const list = page.getByLabel("Start an empty grid");
  const shapes = {
    "4x4": 16,
    "6x6": 36,
    "16x16": 256,
    "9x9 diagonal": 81,
    "9x9 twin": 153,
    "9x9 Samurai": 369,
    "9x9 in letters": 81,
  };
  for (const [label, cells] of Object.entries(shapes)) {
    await list.selectOption({ label });
    await expect(page.locator(".sheet small")).toHaveText(label.replace(" in letters", ""));
    await page.getByRole("group", { name: "Digits" }).getByRole("button").nth(1).click();
    await expect(verdict(page)).toHaveText(/solutions\./);
    const typed = label.includes("letters") ? "B" : "2";
    await expect(page).toHaveURL(new RegExp(`#p=${typed}`));
    await page.reload();
    await expect(page.getByRole("gridcell")).toHaveCount(cells);
    await expect(cell(page, "r1c1")).toHaveText(typed);
  }
});

test("a stack of grids and a table by columns are read, though they take megabytes", async ({
  page,
}) => {
  await page.goto("");
  await drop(page, "stack.txt.gz", gzipSync(HARD.replace(/.{9}/g, "$&\n").repeat(60_000)));
  await expectCells(page, HARD);
  const columns = { solution: Array(30_000).fill(SOLVED), puzzle: Array(30_000).fill(EASY) };
  await drop(page, "columns.json.gz", gzipSync(JSON.stringify(columns)));
  await expectCells(page, EASY);
});

test("a pasted grid, a dropped list and a variant are read", async ({ page }) => {
  await page.goto("");
  await paste(page, `Today's puzzle\r\n${HARD.replace(/.{9}/g, "$&\r\n")}`);
  await expectCells(page, HARD);

  await drop(
    page,
    "list.csv.gz",
    gzipSync(`id,puzzle\n1,${EASY}\n2,${EASY.slice(1)}\n3,${HARD}\n`),
  );
  await expectCells(page, EASY);
  await page.getByRole("spinbutton").fill("2");
  await expect(page.getByRole("alert")).toContainText("list.csv.gz, line 3: 80 cells, expected 81");
  await page.getByRole("spinbutton").fill("3");
  await expectCells(page, HARD);

  await paste(page, VARIANT);
  await expect(page.getByRole("listitem").filter({ hasText: "Thermometer:" })).toBeVisible();
  await expect(page).toHaveURL(/#p=\.{16}%20thermo=r1c1-r1c4.*cage=7:r2c1\+r2c2/);
});

test("pasted text stays text", async ({ page }) => {
  await page.goto("");
  await drop(page, "<img src=x>", Buffer.from(`{"puzzle": "${HARD}", "variant": "<b>snake</b>"}`));
  await expect(page.getByRole("alert")).toContainText(/<img src=x>, line 1: .*<b>snake/);
  await paste(page, "<>&A&A<>........ symbols=<>&A");
  await expect(cell(page, "r1c1")).toHaveText("<");
  await button(page, "Learn").click();
  await button(page, "Next step").click();
  await expect(page.locator(".board img")).not.toHaveJSProperty("naturalWidth", 0);
});

test("a long search leaves the page alive, and can be stopped", async ({ page }) => {
  // No solver can see at once that 15 cells which differ need more than 14 digits.
  const marks = Array.from({ length: 625 }, (_, at) => (at < 15 ? "3fff" : "1ffffff"));
  await page.goto(`#p=${".".repeat(625)} box=5x5 marks=${marks.join("+")}`);
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped.")).toBeVisible();
  await paste(page, HARD);
  await expect(verdict(page)).toHaveText("Exactly one solution.");
});

test("typed clues outlast the tab, and a paste over them", async ({ page, context }) => {
  await page.goto("");
  await page.keyboard.type("123");
  await expect(page).toHaveURL(/#p=123/);
  await page.close();
  const next = await context.newPage();
  await next.goto("");
  await expectCells(next, "123".padEnd(81, "."));
  await paste(next, HARD);
  await expectCells(next, HARD);
  await button(next, "Open").click();
  await next.getByRole("button", { name: "9x9, clues: 3 " }).click();
  await expectCells(next, "123".padEnd(81, "."));
});

test("typing can be undone, and never removes another stored puzzle", async ({ page }) => {
  await visit(page, "123".padEnd(81, "."));
  await page.getByLabel("Start an empty grid").selectOption({ label: "9x9" });
  await cell(page, "r1c1").click();
  for (const typed of ["1", "12", "123", "1234"]) {
    await page.keyboard.press(typed.at(-1));
    await expect(page).toHaveURL(new RegExp(`#p=${typed}\\.`));
  }
  await button(page, "Clear").click();
  await expectCells(page, ".".repeat(81));
  await button(page, "Open").click();
  await expect(page.locator(".stored strong")).toHaveText(["9x9, clues: 4", "9x9, clues: 3"]);
  await button(page, "Close").click();
  await page.keyboard.press("Control+z");
  await expectCells(page, "1234".padEnd(81, "."));
});

test("refused text stays in its box", async ({ page }) => {
  await page.goto("");
  await button(page, "Paste…").click();
  await page.getByRole("textbox").fill(HARD.slice(1));
  await button(page, "Open this").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("80 cells");
  await expect(page.getByRole("textbox")).toHaveValue(HARD.slice(1));
});

test("a second diagonal puzzle keeps its diagonals, and a classic one does not get them", async ({
  page,
}) => {
  const second =
    "9.....5........1...2..5...71..........3...9......63.5.....2..493..5.........18...";
  await visit(
    page,
    "6.......8..8..75.3................5.2.......1.437...9.....9.......8......5.3..7.. diagonal",
  );
  await paste(page, second);
  await expect(page.getByText("this was read as 9x9 diagonal.")).toBeVisible();
  await expect(verdict(page)).toHaveText("Exactly one solution.");
  await paste(page, HARD);
  await expect(page.getByText("this was read as 9x9.")).toBeVisible();
  await expect(verdict(page)).toHaveText("Exactly one solution.");
  await button(page, "Read it as 9x9 diagonal").click();
  await expect(verdict(page)).toContainText("No solution");
});
