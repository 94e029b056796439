import "./style/base.css";
import "./style/board.css";
import "./style/screens.css";
import "./style/print.css";

import { render } from "preact";

import { App } from "./app.tsx";

render(<App />, document.getElementById("app")!);
