import {
  button,
  cell,
  EASY,
  expect,
  expectInSight,
  key,
  KILLER,
  PHONE,
  picture,
  places,
  play,
  test,
  withhold,
} from "./page.ts";

test.use(PHONE);

const words = (page) => page.locator(".step");
const cells = (page) => page.getByRole("grid").ariaSnapshot();

async function showStep(page) {
  for (const name of ["Hint", "Which technique?", "Show the step"]) await button(page, name).tap();
  await expect(button(page, "Make the step")).toBeVisible();
}

test("a hint's words are in sight, and move no button", async ({ page }) => {
  await play(page, KILLER);
  const before = await places(page);
  await showStep(page);
  await expectInSight(words(page).locator(".heading"));
  await expectInSight(key(page, "9"));
  expect(await places(page)).toEqual(before);
  await withhold(page, "advise");
  await button(page, "Where did I go wrong?").tap();
  await expect(page.getByText("Working…")).toBeVisible();
  expect(await places(page)).toEqual(before);
});

test("each of a killer's steps shows, and a single has the marks that it relies on", async ({
  page,
}) => {
  await play(page, KILLER);
  for (let isSingle = false; !isSingle;) {
    const before = await cells(page);
    await showStep(page);
    isSingle = (await words(page).textContent()).includes("single");
    expect((await picture(page)).match(/>\d</g).length).toBeGreaterThan(200);
    await button(page, "Make the step").tap();
    await expect.poll(() => cells(page)).not.toBe(before);
  }
});

test("a hint stays while it is followed in pencil, and does not come again", async ({ page }) => {
  await play(page, KILLER);
  await showStep(page);
  await expect(words(page)).toContainText("The cage of r1c9 and r2c9");
  const first = await words(page).textContent();
  await button(page, "Pencil").tap();
  for (const name of new Set(first.match(/r\dc\d/g))) {
    await expect(words(page)).toHaveText(first);
    const marks = ["r1c9", "r2c9"].includes(name) ? "79" : "123";
    await cell(page, name).tap();
    await page.keyboard.type(marks);
    await expect(cell(page, name)).toHaveText(marks);
  }
  await expect(words(page)).toBeEmpty();
  await showStep(page);
  await expect(words(page)).not.toContainText("The cage of r1c9");
});

test("a killer's automatic marks heed its cages", async ({ page }) => {
  await play(page, KILLER);
  await button(page, "Auto marks").tap();
  await expect(cell(page, "r1c9")).toHaveText("79");
});

test("a mark that was struck is no mistake while it cannot be seen", async ({ page }) => {
  await play(page, EASY);
  await button(page, "Auto marks").tap();
  await cell(page, "r1c9").tap();
  await page.keyboard.press("Shift+Digit7");
  await button(page, "Where did I go wrong?").tap();
  await expect(words(page)).toContainText("You have gone wrong at r1c9");
  await button(page, "Auto marks").tap();
  await expect(cell(page, "r1c9")).toBeEmpty();
  await button(page, "Where did I go wrong?").tap();
  await expect(words(page)).toHaveText("No mistakes so far.");
});
