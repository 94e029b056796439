// One walk through every screen in Firefox. Puppeteer drives it, since Playwright needs a build of its own.

import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";

import { installed } from "./browsers.ts";
import { HARD, SOLVED } from "./page.ts";

test("in Firefox a puzzle is typed, solved, learnt, set, played and raced", async ({ baseURL }) => {
  const executablePath = installed("firefox-esr", "firefox");
  expect(executablePath, "Firefox must be on the PATH").toBeDefined();
  const extraPrefsFirefox = { "intl.accept_languages": "en" };
  const browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const press = (name) => page.locator(`::-p-xpath(//button[.="${name}"])`).click();
    const cell = (name) => page.locator(`[aria-label^="${name},"]`).click();
    const sees = (text) =>
      expect
        .poll(() => page.evaluate(() => document.querySelector("main")?.textContent))
        .toContain(text);

    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(baseURL);
    await page.keyboard.type(HARD);
    await sees("Exactly one solution.");
    await press("Show solution");
    await sees(SOLVED);

    await press("Learn");
    await press("Hardest step");
    await sees("Remove");
    await page.evaluate(() => history.back());

    await press("Set rules");
    await page.keyboard.press(" ");
    await cell("r1c3");
    await page.locator(".rule-form input").fill("10");
    await press("Add the rule");
    await sees("Killer cage 10 (r1c1 r1c3)");

    await press("Play");
    await sees("58 to go");
    await cell("r1c1");
    await page.keyboard.press("4");
    await sees("57 to go");
    await page.reload();
    await sees("57 to go");
    await press("Hint");
    await sees("Look at");

    await press("Race");
    await press("Start");
    await sees("×");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
