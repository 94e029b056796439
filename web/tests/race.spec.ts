import { button, expect, expectInSight, PHONE, test } from "./page.ts";

// A race makes thousands of calls, and times them.
test.use({ callDelay: 0 });

async function start(page) {
  await page.goto("");
  await button(page, "Race").click();
  await page.getByLabel("List").selectOption("easy1000");
  await page.getByLabel("Workers").selectOption("3");
  await button(page, "Start").click();
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test("every solver races several times on the same puzzles, and a verdict ends it", async ({
    page,
  }) => {
    await start(page);
    const status = page.getByRole("status");
    await expect(status).toContainText("The race has ended.", { timeout: 150_000 });
    await expect(status).toContainText(/(wins|leads|tie within the noise).*vary by up to \d+%/);
    const hasCard = await page.evaluate(async () => Boolean(await navigator.gpu?.requestAdapter()));
    await expect(page.getByRole("cell", { name: "±" })).toHaveCount(8 * 3 + Number(hasCard));
    await expect(page.getByRole("heading", { name: "List: easy1000" })).toBeVisible();
    await expect(page.locator("tbody small:empty")).toHaveCount(0);

    const timeline = page.getByRole("region", { name: "Timeline" });
    for (const name of ["naive, queue", "simd, queue", "rules, queue"]) {
      await page.getByRole("radio", { name }).tap();
      await expectInSight(timeline.getByText(name));
      await expect(page.locator(".lane:has(span)")).toHaveCount(3);
      // Each has gone round the same hundred puzzles.
      await expect(timeline.getByText("Puzzles:")).toHaveText(/00$/);
    }
  });
});

test("a race can be stopped, and its results outlast the screen", async ({ page }) => {
  await start(page);
  await expect(page.getByRole("radio").first()).toBeVisible();
  await button(page, "Stop").click();
  // The one that is left is the page's own.
  await expect.poll(() => page.workers().length).toBe(1);
  await button(page, "Enter").click();
  await button(page, "Race").click();
  await expect(page.getByRole("status")).toHaveText("Stopped.");
  await expect(page.locator(".bar").first()).toHaveText(/\d/);
});

test.describe("without the offline copy", () => {
  test.use({ serviceWorkers: "block" });
  for (const [fault, response] of Object.entries({
    "is missing": { status: 404 },
    "is empty": { body: "" },
    "is some other page": { body: "<html></html>" },
  })) {
    test(`a list that ${fault} is an error`, async ({ page }) => {
      await page.route("**/*.txt", (route) => route.fulfill(response));
      await start(page);
      await expect(page.getByRole("status")).toContainText("The list could not be loaded.");
      await expect(page.getByRole("table")).toHaveCount(0);
    });
  }
});
