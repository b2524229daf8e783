// The odds page. Every figure was worked out by the build; these modules look them up and paint.

import { linkBack } from "./odds/back.js";
import { startChain } from "./odds/chain.js";
import { startGrowth } from "./odds/growth.js";
import { startMisses } from "./odds/misses.js";
import { startPrize } from "./odds/prize.js";
import { dropManifestOnDisk, keepOffline } from "./platform/offline.js";

dropManifestOnDisk();
linkBack();
startChain();
startMisses();
startGrowth();
startPrize();
keepOffline();
