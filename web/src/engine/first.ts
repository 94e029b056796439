// The small module that judges a classic puzzle. It is so quick that it needs no worker.

import start, { verdict } from "../../generated/first.js";
import address from "../../generated/first_bg.wasm?url";

export const firstModule = start({ module_or_path: address }).then(() => verdict);
