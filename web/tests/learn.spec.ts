import { button, cell, expect, HARD, test, verdict, visit } from "./page.ts";

const step = (page) => page.locator(".step");
const digitsDrawn = async (page) =>
  decodeURIComponent(await page.locator(".board img").getAttribute("src")).match(/>\d</g).length;

test("a hint comes in stages, and a single has no candidates", async ({ page }) => {
  await visit(page, HARD, "Learn");
  await expect(verdict(page)).toHaveText("Level: diabolical. Rating: 7.1.");
  await button(page, "Hint").click();
  await expect(step(page)).toContainText("Look at");
  await expect(page.getByRole("main")).not.toContainText("single");
  await expect(cell(page, "r1c1")).toHaveAccessibleName("r1c1, blank, marks 3 4 6 8");
  await button(page, "Which technique?").click();
  await expect(step(page)).toContainText("Hidden single");
  await expect(step(page)).not.toContainText("Place");
  await button(page, "Show the step").click();
  await expect(step(page)).toContainText(/Place \d in/);
  expect(await digitsDrawn(page)).toBe(HARD.replaceAll(".", "").length + 1);
});

test("the list leads to the hard steps, and the keys to the end", async ({ page }) => {
  await visit(page, HARD, "Learn");
  await page
    .getByRole("button", { name: /diabolical/ })
    .first()
    .click();
  await expect(step(page)).toContainText("Remove");
  expect(await digitsDrawn(page)).toBeGreaterThan(150);
  await page.locator(".steps button").last().click();
  await page.keyboard.press("ArrowRight");
  await expect(step(page)).toHaveText("The grid is full and right.");
});

test("a puzzle without a solution is said to have none", async ({ page }) => {
  await visit(page, "11".padEnd(81, "."), "Learn");
  await expect(page.getByRole("alert")).toHaveText("This puzzle has no solution.");
});
