import { button, expect, test } from "./page.ts";

test("every solver races in one worker and in several, and so does the shader", async ({
  page,
}) => {
  await page.goto("");
  await button(page, "Race").click();
  await page.getByLabel("List").selectOption("easy1000");
  await page.getByLabel("Workers").selectOption("3");
  await button(page, "Start").click();
  await expect(page.getByText("The race has ended.")).toBeVisible({ timeout: 150_000 });
  await expect(page.getByRole("alert")).toHaveCount(0);
  const hasCard = await page.evaluate(async () => Boolean(await navigator.gpu?.requestAdapter()));
  await expect(page.getByRole("radio")).toHaveCount(8 * 3 + Number(hasCard));
  await page.getByRole("radio", { name: "simd, queue" }).check();
  await expect(page.locator(".lane:has(span)")).toHaveCount(3);
});

test("a race can be stopped", async ({ page }) => {
  await page.goto("");
  await button(page, "Race").click();
  await button(page, "Start").click();
  await expect(page.getByRole("radio").first()).toBeVisible();
  await button(page, "Stop").click();
  // The one that is left is the page's own.
  await expect.poll(() => page.workers().length).toBe(1);
});
