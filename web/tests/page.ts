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

export const test = plain.extend({
  context: async ({ context, baseURL }, use) => {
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
