import lz from "lz-string";

import {
  button,
  cell,
  EASY,
  expect,
  expectCells,
  expectInSight,
  key,
  KILLER,
  paste,
  PHONE,
  test,
  verdict,
  visit,
} from "./page.ts";

const EMPTY = ".".repeat(16);
const message = (page) => page.locator(".message");
const rules = (page) => page.getByRole("checkbox");
const expectLine = (page, line) =>
  expect.poll(() => decodeURIComponent(page.url().split("#p=")[1])).toBe(line);

async function begin(page, line = EMPTY) {
  await page.goto(`#p=${line}`);
  await button(page, "Set rules").click();
  await expect(button(page, "Add the rule")).toBeEnabled();
}

async function tapIn(page, rule, cells, value = "") {
  await page.getByRole("combobox", { name: "Rule" }).selectOption(rule);
  for (const name of cells.split(" ").filter(Boolean)) await cell(page, name).tap();
  await page.getByLabel("Number, if any").fill(value);
  await button(page, "Add the rule").tap();
}

async function add(page, ...rule) {
  const count = await rules(page).count();
  await tapIn(page, ...rule);
  await expect(rules(page)).toHaveCount(count + 1);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each change shows the true candidates and the count, or the conflict", async ({ page }) => {
    await begin(page);
    await add(page, "Thermometer", "r1c1 r1c2 r1c3");
    await add(page, "Killer cage", "r2c1 r2c2", "7");
    await expect(verdict(page)).toHaveText("24 solutions.");
    await expect(cell(page, "r3c1")).toHaveAccessibleName("r3c1, blank, marks 2 3 4");
    await add(page, "White dot", "r3c1 r4c1");
    await add(page, "Skyscraper", "r4c4 r3c4", "2");
    await expectLine(
      page,
      `${EMPTY} thermo=r1c1-r1c3 cage=7:r2c1+r2c2 difference=r3c1+r4c1 skyscraper=2:r4c4-r1c4`,
    );

    await add(page, "Even", "r2c1 r2c2");
    await expect(message(page)).toContainText(
      "cannot all hold: Killer cage 7 (r2c1 r2c2) and Even",
    );
    await expectInSight(verdict(page));
    await expect(page.locator(".wrong")).toHaveCount(2);
    await expect(page.locator("[data-finding=conflict]")).toHaveCount(2);
    await button(page, "Undo").tap();
    await expect(rules(page)).toHaveCount(4);
    await expect(page.locator(".wrong")).toHaveCount(0);
  });

  test("a rule can be changed, switched off and deleted", async ({ page }) => {
    await begin(page, `${EMPTY} cage=7:r2c1+r2c2 odd=r4c4`);
    await button(page, "Killer cage 7 (r2c1 r2c2)").tap();
    await cell(page, "r1c2").tap();
    await page.getByLabel("Number, if any").fill("9");
    await button(page, "Change the rule").tap();
    await expectLine(page, `${EMPTY} cage=9:r2c1+r2c2+r1c2 odd=r4c4`);
    await page.getByRole("checkbox", { name: "Odd" }).tap();
    await cell(page, "r1c1").tap();
    await key(page, "1").tap();
    await expectLine(page, `1${EMPTY.slice(1)} cage=9:r2c1+r2c2+r1c2`);

    await page.reload();
    await button(page, "Set rules").tap();
    await page.getByRole("checkbox", { name: "Odd", checked: false }).tap();
    await expect(page).toHaveURL(/odd/);
    await button(page, "Delete: Killer cage 9 (r2c1 r2c2 r1c2)").tap();
    await expect(page).toHaveURL(/#p=1\.+%20odd=r4c4$/);
  });

  test("the pad types a rule's number, and the last rule of a long list has its form in sight", async ({
    page,
  }) => {
    await begin(page, KILLER);
    await button(page, "Killer cage 10 (r9c7 r9c8)").tap();
    await expectInSight(page.getByLabel("Number, if any"));
    for (const name of ["Erase", "Erase", "2", "0"]) await key(page, name).tap();
    await cell(page, "r9c9").tap();
    await button(page, "Change the rule").tap();
    await expect(page).toHaveURL(/#p=\.{81}.*cage=20:r9c7-r9c9$/);
  });

  test("a jigsaw is drawn a region at a time, and a rule that does not fit says why", async ({
    page,
  }) => {
    await begin(page);
    await tapIn(page, "Jigsaw region", "r1c1 r1c2 r1c3");
    await expect(page.getByRole("alert")).toHaveText("Not added: a region needs 4 cells");
    await add(page, "Jigsaw region", "r2c1");
    await expect(verdict(page)).toContainText("solutions");
    await add(page, "Jigsaw region", "r1c4 r2c2 r2c3 r2c4");
    await add(page, "Jigsaw region", "r3c1 r3c2 r4c1 r4c2");
    await expectLine(page, `${EMPTY} regions=AAABABBBCCDDCCDD`);
    await add(page, "Jigsaw region", "r3c1 r3c2 r3c3 r4c1");
    await expectLine(page, `${EMPTY} regions=AAABABBBCCCDCDDD`);
  });
});

test("a rule is set by keyboard alone, and a large count is estimated", async ({ page }) => {
  await page.goto("");
  await button(page, "Set rules").press("Enter");
  await expect(button(page, "Add the rule")).toBeEnabled();
  for (const name of ["ArrowDown", "Space", "Shift+ArrowRight", "Enter", "Tab", "3", "Enter"]) {
    await page.keyboard.press(name);
  }
  await expect(page).toHaveURL(/cage=3:r2c1\+r2c2$/);
  await expect(cell(page, "r2c2")).toBeFocused();
  await expect(cell(page, "r2c2")).toHaveAccessibleName("r2c2, blank, marks 1 2");
  await expect(verdict(page)).toHaveText(/^About [12]\.\d×10²⁰ solutions/);
  await page.keyboard.press("Enter");
  await page.keyboard.type("Anti-kn");
  for (const name of ["Tab", "Enter"]) await page.keyboard.press(name);
  await expect(page).toHaveURL(/antiknight$/);
  await page.keyboard.press("Control+z");
  await expect(page).toHaveURL(/r2c2$/);
});

test("spare clues and rules are offered, and a link to SudokuPad", async ({ page }) => {
  const line = `${EASY} even=r1c2`;
  await begin(page, line);
  await expect(verdict(page)).toHaveText("Exactly one solution.");
  await button(page, "What is spare?").click();
  await expect(message(page)).toContainText(/could go: r1c1, .* and Even \(r1c2\)/);
  await expect(cell(page, "r1c1")).toHaveAccessibleName("r1c1, 1, clue, spare");

  await button(page, "SudokuPad link").click();
  const field = page.getByRole("textbox", { name: "SudokuPad link" });
  await page.getByLabel("Title").fill("Dawn");
  await page.getByLabel("Author").fill("<Ann>");
  const unpacked = async () =>
    lz.decompressFromBase64((await field.inputValue()).split("fpuzzles")[1] ?? "");
  await expect.poll(unpacked).toMatch(/"author":"<Ann>".*"solution":\[1,8,6.*"title":"Dawn"/);
  const link = await field.inputValue();
  await button(page, "Close").click();
  await button(page, "Clear").click();
  await paste(page, link);
  await expectLine(page, line);
});

test("Clear takes a puzzle's pencil marks too, and Undo brings them back", async ({ page }) => {
  await visit(
    page,
    `1${EMPTY.slice(1)} box=2x2 marks=${Array(16).fill("f").with(1, "6").join("+")}`,
  );
  await expect(cell(page, "r1c2")).toHaveText("23");
  await button(page, "Clear").click();
  await expectCells(page, EMPTY);
  await expect(page.getByRole("grid")).toHaveText("");
  await button(page, "Undo").click();
  await expect(cell(page, "r1c2")).toHaveText("23");
});

test("rules outlast a reload when all are off, and not once they are deleted", async ({ page }) => {
  await begin(page, `${".".repeat(81)} antiking`);
  await rules(page).click();
  await expect(page).not.toHaveURL(/#/);
  for (const count of [1, 0]) {
    await page.reload();
    await button(page, "Set rules").click();
    await expect(rules(page)).toHaveCount(count);
    if (count > 0) await button(page, "Delete: Anti-king").click();
    await expect(rules(page)).toHaveCount(0);
  }
});

test("a drag selects each cell on its way, and none beside it", async ({ page }) => {
  await begin(page);
  await page.getByRole("combobox", { name: "Rule" }).selectOption("Renban");
  async function moveTo(name, steps) {
    const { x, y, width } = await cell(page, name).boundingBox();
    await page.mouse.move(x + width / 2 + 6, y + width / 2, { steps });
  }
  await moveTo("r1c1", 1);
  await page.mouse.down();
  await moveTo("r3c3", 40);
  await moveTo("r3c1", 1);
  await page.mouse.up();
  await button(page, "Add the rule").click();
  await expect(rules(page)).toHaveAccessibleName("Renban (r1c1 r2c2 r3c3 r3c2 r3c1)");
});
