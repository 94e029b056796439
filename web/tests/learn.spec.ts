import {
  button,
  cell,
  expect,
  expectInSight,
  HARD,
  PHONE,
  picture,
  test,
  verdict,
  visit,
} from "./page.ts";

const step = (page) => page.locator(".step");
const digitsDrawn = async (page) => (await picture(page)).match(/>\d</g).length;

test("a hint comes in stages, and a single has no candidates", async ({ page }) => {
  await visit(page, HARD, "Learn");
  await expect(verdict(page)).toHaveText("Level: diabolical. Rating: 7.1.");
  await expect(page.getByRole("main")).not.toContainText("single");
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

test("a button leads to the hardest step, and no step rates above the puzzle", async ({ page }) => {
  await visit(page, HARD, "Learn");
  await button(page, "Hardest step").click();
  await expect(page.locator("[aria-current=step]")).toContainText("diabolical");
  expect((await page.getByRole("main").textContent()).match(/\d\.\d/g)).toEqual(["7.1"]);
});

test("the sets of a step have their letters in the picture", async ({ page }) => {
  await visit(
    page,
    "....2..1...3167..8..658.......8192..6.........7..5...915..7...2.......5....3..7..",
    "Learn",
  );
  await button(page, "Hardest step").click();
  await expect(step(page)).toContainText("A and B");
  expect(
    (await picture(page))
      .match(/(?<=>)[A-C](?=<)/g)
      .sort()
      .join(""),
  ).toBe("AABBBBB");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a step that is chosen from the list is in sight, in a large grid too", async ({ page }) => {
    await page.goto("");
    await button(page, "Learn").tap();
    await page.getByLabel("Shape").selectOption("9x9 Samurai");
    await button(page, "Make it").tap();
    for (const number of [3, 90, 180]) {
      await page.locator(".steps button").nth(number).tap();
      await expect(step(page)).toContainText(`Step ${number + 1} /`);
      await expectInSight(step(page).locator(".heading"));
      const [, placed] = (await step(page).textContent()).match(/Place \d in (r\d+c\d+)/);
      await expect(cell(page, placed)).toBeInViewport({ ratio: 0.9 });
    }
  });
});
