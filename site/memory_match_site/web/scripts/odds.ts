// The odds page. Every figure was worked out by the build; these modules look them up and paint.

// This comes first, since it loads the messages that other modules use as they are imported.
import "./odds/data.ts";
import { linkBack } from "./odds/back.ts";
import { startChain } from "./odds/chain.ts";
import { startGrowth } from "./odds/growth.ts";
import { startMisses } from "./odds/misses.ts";
import { startPrize } from "./odds/prize.ts";
import { dropManifestOnDisk, keepOffline } from "./platform/offline.ts";

dropManifestOnDisk();
linkBack();
startChain();
startMisses();
startGrowth();
startPrize();
keepOffline();
