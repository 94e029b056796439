import {
  button,
  cell,
  EASY,
  expect,
  expectCells,
  expectInSight,
  key,
  PHONE,
  places,
  play,
  test,
  verdict,
  visit,
  withhold,
} from "./page.ts";

const blank = (start) => start.padEnd(81, ".");

test.describe("on a phone", () => {
  test.use(PHONE);

  test("nothing that is pressed moves while a search runs", async ({ page }) => {
    await visit(page, ".1...43...1....2");
    const before = await places(page);
    await button(page, "Show solution").tap();
    await withhold(page, "verdict");
    await key(page, "2").tap();
    await expect(page.getByText("Working…")).toBeVisible();
    expect(await places(page)).toEqual(before);
  });

  test("the pad types a blank, and erases what it typed", async ({ page }) => {
    await page.goto("");
    for (const name of ["1", "blank", "3", "4", "Erase"]) await key(page, name).tap();
    await expectCells(page, blank("1.3"));
    await cell(page, "r1c2").tap();
    await key(page, "Erase").tap();
    await key(page, "2").tap();
    await expectCells(page, blank("123"));
  });

  test("a large grid follows the cursor", async ({ page }) => {
    await page.goto("");
    await page.getByLabel("Start an empty grid").selectOption("25x25");
    await expect(page.getByRole("gridcell")).toHaveCount(625);
    await cell(page, "r1c1").tap();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowUp");
    await expectInSight(cell(page, "r25c25"));
    await key(page, "blank").tap();
    await page.keyboard.press("ArrowRight");
    await expectInSight(cell(page, "r25c1"));
  });
});

test("Backspace takes the digit that was typed, and no other", async ({ page }) => {
  await visit(page, blank("1.3"));
  await cell(page, "r1c2").click();
  await page.keyboard.press("9");
  await page.keyboard.press("Backspace");
  await expectCells(page, blank("1.3"));
  await page.keyboard.press("Backspace");
  await page.keyboard.press("2");
  await expectCells(page, blank("123"));
});

test("after Clear, typing starts afresh", async ({ page }) => {
  await page.goto("");
  await page.keyboard.type(EASY);
  await button(page, "Show solution").click();
  await button(page, "Clear").press("Enter");
  await page.keyboard.type("1 3");
  await expect(verdict(page)).toContainText("solutions");
  await expectCells(page, blank("1.3"));
});

test("keys reach the grid from a list or a button, but work one that was tabbed to", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-write"]);
  await page.goto("");
  const list = page.getByLabel("Start an empty grid");
  await list.focus();
  await list.selectOption("6x6");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await page.keyboard.type("4");
  await button(page, "Show solution").click();
  await page.keyboard.type(" 5");
  await expect(cell(page, "r1c3")).toHaveAccessibleName("r1c3, 5, clue");
  await page.keyboard.press("Tab");
  await button(page, "Hide solution").press("Space");
  await expectCells(page, "4.5".padEnd(36, "."));

  await page.evaluate((text) => navigator.clipboard.writeText(text), EASY);
  await list.focus();
  await page.keyboard.press("Control+v");
  await expectCells(page, EASY);
});

test("the keys work in a Russian layout", async ({ page }) => {
  const press = (key, code, ctrlKey = false) =>
    page.locator(":focus").dispatchEvent("keydown", { key, code, ctrlKey });
  await page.goto("");
  await page.getByLabel("Start an empty grid").selectOption("16x16");
  await cell(page, "r1c16").click();
  await press("ф", "KeyA");
  await press("ю", "Period");
  await press("и", "KeyB");
  await expect(cell(page, "r1c16")).toHaveText("10");
  await expect(cell(page, "r2c2")).toHaveText("11");
  await press("я", "KeyZ", true);
  await expect(cell(page, "r2c2")).toBeEmpty();
  await play(page, EASY);
  await press("р", "KeyH");
  await expect(page.locator(".step")).toContainText("Look at");
});

test.describe("at 200% in a window of 1280 by 720", () => {
  test.use({ viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 });
  test("the whole grid is in sight", async ({ page }) => {
    await visit(page, EASY);
    await button(page, "Clear").scrollIntoViewIfNeeded();
    for (const name of ["r1c1", "r9c9"])
      await expect(cell(page, name)).toBeInViewport({ ratio: 0.99 });
  });
});
