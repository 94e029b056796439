import { readFileSync } from "node:fs";

import {
  button,
  cell,
  drop,
  EASY,
  expect,
  expectCells,
  play,
  test,
  VARIANT,
  verdict,
  visit,
} from "./page.ts";

async function type(page, name, key) {
  await cell(page, name).click();
  await page.keyboard.press(key);
}

test("a new puzzle has its level", async ({ page }) => {
  await page.goto("");
  await button(page, "Play").click();
  for (const [shape, level] of [
    ["9x9", "expert"],
    ["6x6", "easy"],
    ["9x9 jigsaw", "medium"],
    ["9x9 killer", "hard"],
  ]) {
    await page.getByLabel("Shape").selectOption({ label: shape });
    await page.getByRole("combobox", { name: "Level" }).selectOption(level);
    await button(page, "Make it").click();
    await expect(verdict(page)).toContainText(`Level: ${level}`);
  }
});

test("marks, colours, undo and mistakes", async ({ page }) => {
  await play(page, EASY);
  await type(page, "r1c4", "Shift+Digit5");
  await page.keyboard.press("c");
  await expect(cell(page, "r1c4")).toHaveAccessibleName("r1c4, blank, marks 5, Colour 1");
  await page.keyboard.press("Control+z");
  await expect(cell(page, "r1c4")).toHaveAccessibleName("r1c4, blank, marks 5");
  await type(page, "r1c2", "7");
  await type(page, "r1c4", "5");
  await expect(verdict(page)).toContainText("41 to go");
  await button(page, "Where did I go wrong?").click();
  await expect(page.getByText("You have gone wrong at r1c2:")).toBeVisible();
  await button(page, "Undo the mistakes").click();
  await expectCells(page, EASY);
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
});

test("hints finish a variant", async ({ page }) => {
  await play(page, "1234341.21434.2." + VARIANT.slice(16));
  for (const left of [3, 2, 1]) {
    await expect(verdict(page)).toContainText(`${left} to go`);
    for (const name of ["Hint", "Which technique?", "Show the step", "Make the step"]) {
      await button(page, name).click();
    }
  }
  await expect(verdict(page)).toContainText("Solved!");
});

test("two tabs play one game, which outlasts them", async ({ page, context }) => {
  await play(page, EASY);
  const other = await context.newPage();
  await other.goto("");
  await expect(verdict(other)).toContainText("to go");
  await type(page, "r1c2", "8");
  await expect(cell(other, "r1c2")).toHaveText("8");
  await type(other, "r1c4", "5");
  await expect(cell(page, "r1c4")).toHaveText("5");
  await Promise.all([page.close(), other.close()]);
  const later = await context.newPage();
  await later.goto("");
  await expectCells(later, `1865${EASY.slice(4)}`);
});

for (const version of [1, 2]) {
  test(`the terminal's saved game of version ${version} comes and goes whole`, async ({ page }) => {
    const stored = (version) => readFileSync(`../crates/game/tests/game-${version}.json`);
    await page.goto("");
    await drop(page, "sudoku-game.json", stored(version));
    await expect(cell(page, "r1c2")).toHaveText("8");
    const downloading = page.waitForEvent("download");
    await button(page, "Download this game").click();
    const { seconds, ...rest } = JSON.parse(readFileSync(await (await downloading).path(), "utf8"));
    expect({ ...rest, seconds: 754 }).toEqual(JSON.parse(stored(2).toString()));
    expect(seconds >= 754).toBe(version === 2);
  });
}

test("a hint and a download wait for the moves before them", async ({ page }) => {
  await play(page, EASY);
  await type(page, "r1c2", "7");
  await page.keyboard.press("h");
  await expect(page.getByText("You have gone wrong at r1c2:")).toBeVisible();
  const downloading = page.waitForEvent("download");
  await page.keyboard.press("8");
  await button(page, "Download this game").dispatchEvent("click");
  const { puzzle } = JSON.parse(readFileSync(await (await downloading).path(), "utf8"));
  expect(puzzle).toBe(`18${EASY.slice(2)}`);
});

test("a damaged saved game is refused", async ({ page }) => {
  const game = readFileSync("../crates/game/tests/game-2.json", "utf8");
  await page.goto("");
  await drop(page, "game.json", Buffer.from(game.replace('"cell":3', '"cell":81')));
  await expect(page.getByRole("alert")).toContainText("game.json: the saved game is damaged");
});

test("what version 1 of the page stored opens whole", async ({ page }) => {
  const stored = JSON.parse(readFileSync("tests/storage-1.json", "utf8"));
  await page.goto("icon.svg");
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await page.goto("");
  await expect(cell(page, "r1c2")).toHaveText("8");
  await expect(page.getByRole("timer")).toHaveText(/^1[23]:/);
  await button(page, "Ouvrir").click();
  await expect(page.getByRole("button", { name: "4x4, chiffres donnés : 4" })).toBeVisible();
});

test("a game goes on, with a warning, where nothing can be stored", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await play(page, EASY);
  await type(page, "r1c2", "8");
  await expect(cell(page, "r1c2")).toHaveText("8");
  await expect(page.getByRole("alert")).toContainText("refuses to store");
});

test("a tab comes back to its own game, whatever another has opened", async ({ page, context }) => {
  await play(page, EASY);
  await type(page, "r1c2", "8");
  await button(page, "Pencil").click();
  await page.keyboard.press("ArrowRight");
  await expect(cell(page, "r1c3")).toBeFocused();
  await visit(await context.newPage(), VARIANT);
  await page.reload();
  await expect(cell(page, "r1c2")).toHaveText("8");
});

test("a tab keeps its game when another opens an older copy of it", async ({ page, context }) => {
  await play(page, EASY);
  await type(page, "r1c9", "7");
  await expect(cell(page, "r1c9")).toHaveText("7");
  const other = await context.newPage();
  await other.goto("");
  await drop(other, "sudoku-game.json", readFileSync("../crates/game/tests/game-2.json"));
  await expect(cell(other, "r1c2")).toHaveText("8");
  await page.reload();
  await expectCells(page, `${EASY.slice(0, 8)}7${EASY.slice(9)}`);
});
