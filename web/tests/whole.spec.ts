import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import Axe from "@axe-core/playwright";

import { button, cell, expect, HARD, paste, test, VARIANT, verdict, visit } from "./page.ts";

const LOOKS = {
  "a light desktop": { colorScheme: "light" },
  "a dark phone": { colorScheme: "dark", viewport: { width: 360, height: 740 }, hasTouch: true },
};

async function expectUsable(page) {
  const { violations } = await new Axe({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

for (const [name, look] of Object.entries(LOOKS)) {
  test.describe(name, () => {
    test.use(look);
    test("every screen passes axe, and fits", async ({ page }) => {
      await visit(page, HARD);
      await expectUsable(page);
      await button(page, "Set rules").click();
      await paste(page, VARIANT);
      await expect(button(page, "Odd (r2c1)")).toBeVisible();
      await expectUsable(page);
      await paste(page, HARD);
      await button(page, "Learn").click();
      await page
        .getByRole("button", { name: /diabolical/ })
        .first()
        .click();
      await expectUsable(page);
      await button(page, "Play").click();
      await button(page, "Auto marks").click();
      await expect(cell(page, "r1c1")).toHaveAccessibleName(/marks/);
      await expectUsable(page);
      await paste(page, VARIANT);
      await button(page, "Hint").click();
      await expectUsable(page);
      for (const dialog of ["Open", "Share"]) {
        await button(page, dialog).click();
        await expectUsable(page);
        await page.keyboard.press("Escape");
        await expect(button(page, dialog)).toBeFocused();
      }
      await button(page, "Race").click();
      await button(page, "Start").click();
      await expect(page.getByRole("radio").nth(2)).toBeVisible();
      await button(page, "Stop").click();
      await expectUsable(page);
    });
  });
}

for (const [locale, play, unique] of [
  ["fr-BE", "Jouer", /une solution/],
  ["nl", "Spelen", /één oplossing/],
  ["ru-RU", "Игра", /одно решение/],
  ["ja", "Play", /one solution/],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("the page speaks the browser's language, or else English", async ({ page }) => {
      await page.goto(`#p=${HARD}`);
      await expect(button(page, play)).toBeVisible();
      await expect(verdict(page)).toHaveText(unique);
    });
  });
}

test("it works offline after the first visit", async ({ page, context }) => {
  await page.goto("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  await paste(page, HARD);
  await button(page, "Learn").click();
  await expect(verdict(page)).toContainText("7.1");
});

test("an address that cannot be read says why, and stays", async ({ page }) => {
  await page.goto(`#p=${HARD.slice(2)}`);
  await expect(page.getByRole("alert")).toContainText("address, line 1: 79 cells, expected 81");
  expect(page.url()).toContain(HARD.slice(2));
});

test("a sheet is one page, with the rules and without the controls", async ({ page }) => {
  await visit(page, VARIANT);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("article")).toContainText("Thermometer:");
  await expect(page.getByRole("button")).toHaveCount(0);
  for (const landscape of [false, true]) {
    const pdf = (await page.pdf({ landscape, format: "A4" })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test("the whole is under 2.5 MB gzipped", () => {
  const sizes = readdirSync("dist").map((name) => gzipSync(readFileSync(`dist/${name}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(2.5e6);
});

test("Back returns to the last screen with the puzzle as it now is, or to the last address", async ({
  page,
}) => {
  const current = page.locator("[aria-current=page]");
  await visit(page, VARIANT, "Learn");
  await button(page, "Enter").click();
  await page.keyboard.press("1");
  for (const screen of ["Learn", "Enter"]) {
    await page.goBack();
    await expect(current).toHaveText(screen);
    await expect(page).toHaveTitle(`${screen} · Sudoku`);
    await expect(page).toHaveURL(/#p=1\./);
  }
  await expect(button(page, "Undo")).toBeEnabled();
  await visit(page, HARD);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await page.goBack();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
});

test.describe("in Russian", () => {
  test.use({ locale: "ru" });
  test("the title, the rules' places and the reader's errors are translated", async ({ page }) => {
    await page.goto(`#p=${VARIANT}`);
    await expect(page).toHaveTitle("Ввод · Судоку");
    await expect(page.locator("details")).toContainText("Термометр (r1c1 r1c2 r1c3 r1c4)");
    await paste(page, HARD.slice(1));
    await expect(page.getByRole("alert")).toContainText("строка 1: клеток: 80, а нужно 81");
  });
});

for (const [isGranted, promise] of [
  [true, "has promised to keep"],
  [false, "may delete"],
]) {
  test(`the page asks to keep its storage, and says that the browser ${promise} it`, async ({
    page,
  }) => {
    await page.addInitScript((isGranted) => {
      navigator.storage.persist = async () => {
        window.hasAsked = true;
        return isGranted;
      };
    }, isGranted);
    await page.goto("");
    await page.keyboard.type("1");
    await page.waitForFunction(() => window.hasAsked);
    await button(page, "Open").click();
    await expect(page.getByRole("dialog")).toContainText(promise);
  });
}
