import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";

import { writeOpening } from "./opening.ts";

export default defineConfig({
  // Every address is relative, and every file is in one folder, so the page works from any sub-path.
  base: "./",
  build: { assetsDir: "", assetsInlineLimit: 0, modulePreload: false },
  worker: { format: "es" },
  plugins: [
    { name: "opening", buildStart: writeOpening },
    // With its script and style inside it, the page needs one round trip before it takes input.
    viteSingleFile({ useRecommendedBuildConfig: false, inlinePattern: ["index-*"] }),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Sudoku",
        short_name: "Sudoku",
        theme_color: "#1d4fa3",
        background_color: "#f6f4ef",
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
      },
      workbox: {
        globPatterns: ["*.{html,js,wasm,txt}"],
        // Only these have a hash in their names. The page itself must be fetched again when it changes.
        dontCacheBustURLsMatching: /\.(js|wasm|txt)$/,
        maximumFileSizeToCacheInBytes: 8 << 20,
        clientsClaim: true,
        // Other pages may share the folder.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
