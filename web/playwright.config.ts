import { defineConfig } from "@playwright/test";

import { installed } from "./tests/browsers.ts";

// The tests take the built page from a sub-path, as GitHub Pages serves it.
const baseURL = "http://localhost:4317/some/where/";

export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    baseURL,
    locale: "en-GB",
    // Without a browser on the PATH, Playwright takes its own.
    launchOptions: {
      executablePath: installed("chromium", "chromium-browser", "google-chrome"),
      args: ["--enable-unsafe-webgpu"],
    },
  },
  webServer: { command: "vite preview --port 4317 --strictPort --base /some/where/", url: baseURL },
});
