// Loaded by `loadLibrary`.

import { encode } from "uqr";

Object.assign(document.currentScript ?? {}, { gives: { encode } });
