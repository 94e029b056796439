// What the tests share. Each one also fails on an uncaught error, or on a request to another site.

import { test as plain, expect } from "@playwright/test";

export { expect };

export const EASY =
  "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1";
export const HARD =
  ".1.79......28......5...1......6..9.5..5.....3.9..4...29..1.6....6...3.7...7....1.";
export const SOLVED =
  "416792538372854691859361427124637985685219743793548162938176254561423879247985316";
export const VARIANT =
  "................ thermo=r1c1-r1c4 thermo=r4c4-r4c1 cage=7:r2c1+r2c2 odd=r2c1";

/** Workers are slow to hear of each call, so that what does not wait for an answer fails on every machine. */
function delayCalls(milliseconds) {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    setTimeout(() => post.apply(this, message), milliseconds);
  };
}

export const test = plain.extend({
  callDelay: [150, { option: true }],
  context: async ({ context, baseURL, callDelay }, use) => {
    if (callDelay) await context.addInitScript(delayCalls, callDelay);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      const address = request.url();
      if (/^http/.test(address) && !address.startsWith(baseURL)) faults.push(address);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, name) => page.getByRole("gridcell", { name: `${name},` });
export const verdict = (page) => page.locator(".verdict");

export async function visit(page, line, screen = undefined) {
  await page.goto(`#p=${line}`);
  await expect(verdict(page)).toContainText(/solution/);
  if (screen) await button(page, screen).click();
}

export async function expectCells(page, cells) {
  const labels = () =>
    page.getByRole("gridcell").evaluateAll((all) => all.map((each) => each.ariaLabel));
  const shown = async () =>
    (await labels()).map((label) => label.split(", ")[1].replace("blank", ".")).join("");
  await expect.poll(shown).toBe(cells);
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    // As a spreadsheet does.
    clipboardData.items.add(new File([""], "cells.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export function drop(page, name, bytes) {
  return page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, [...bytes]],
  );
}

export const KILLER =
  "................................................................................. cage=16:r1c1+r1c2+r2c1 cage=25:r1c3+r2c3+r2c4+r3c3+r3c4 cage=26:r1c4-r1c6+r2c5+r3c5 cage=26:r1c7+r1c8+r2c6-r2c8 cage=16:r1c9+r2c9 cage=15:r2c2+r3c1+r3c2 cage=25:r3c6+r3c7+r4c4-r4c6 cage=26:r3c8-r6c8+r6c9 cage=6:r3c9-r5c9 cage=25:r4c1-r4c3+r5c2+r5c3 cage=35:r4c7-r7c7+r7c8 cage=18:r5c1-r7c1+r7c2 cage=22:r5c4-r8c4 cage=8:r5c5+r5c6+r6c5 cage=14:r6c2+r6c3 cage=8:r6c6+r7c6 cage=22:r7c3-r9c3+r9c4+r9c5 cage=20:r7c5+r8c5+r8c6+r9c6 cage=18:r7c9+r8c7-r8c9+r9c9 cage=24:r8c1+r8c2+r9c1+r9c2 cage=10:r9c7+r9c8";

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export const key = (page, name) => button(page.getByRole("group", { name: "Digits" }), name);
export const picture = async (page) =>
  decodeURIComponent(await page.locator(".board img").getAttribute("src"));

export async function play(page, line) {
  await visit(page, line, "Play");
  await expect(verdict(page)).toContainText("to go");
}

/** Its middle is on the screen, with nothing over it. */
export async function expectInSight(locator) {
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const found = document.elementsFromPoint(x + width / 2, y + height / 2)[0];
    return element.contains(found) || found === element.closest(".board");
  };
  await expect.poll(() => locator.evaluate(isOnTop)).toBe(true);
}

/** Where each control of the panel is. */
export const places = (page) =>
  page
    .locator(".pad button, .controls button")
    .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));

/** From now on, no worker hears of this call. */
export function withhold(page, call) {
  return page.evaluate((call) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] === call) window.withheld = this;
      else post.call(this, message, ...rest);
    };
  }, call);
}
