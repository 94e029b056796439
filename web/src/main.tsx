import "./style/base.css";
import "./style/board.css";
import "./style/screens.css";
import "./style/setting.css";
import "./style/print.css";

import { render } from "preact";

import { App } from "./app.tsx";
import { compile } from "./engine/engine.ts";

render(<App />, document.getElementById("app")!);

// It fetches every file at once, so it waits for those that the page is waiting for.
compile()
  .then(() => navigator.serviceWorker.register("sw.js"))
  .catch(() => console.warn("The page will not work offline."));
