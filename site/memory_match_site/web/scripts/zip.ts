// Loaded by `loadLibrary`.

import { zipSync } from "fflate";

Object.assign(document.currentScript ?? {}, { gives: { zipSync } });
