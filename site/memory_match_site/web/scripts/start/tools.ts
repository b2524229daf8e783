// The buttons that open the editor, the teacher's tools and the charts. Each loads when first used.

import { view } from "../engine/ask.ts";
import { loadFeature } from "../engine/features.ts";
import { openTeamNames } from "../teams/names.tsx";
import { closeDialog } from "../ui/dialogs.ts";
import { byId, type IdOf } from "../ui/dom.ts";
import { openCards } from "./choosing.ts";
import { handOut } from "./hand-out.ts";

export function setUpTools() {
  onClick("open-cards", () => {
    closeDialog("menu");
    openCards();
  });
  onClick("open-team-names", () => {
    closeDialog("menu");
    openTeamNames();
  });
  onClick("open-hand-out", () => handOut(view.deck.id));
  onClick("open-records", async () => {
    (await loadFeature(import("../records/records.tsx")))?.openRecords();
  });
  onClick("open-review", async () => {
    (await loadFeature(import("../review/review.tsx"), { python: false }))?.openReview();
  });
  onClick("open-class", async () => {
    (await loadFeature(import("../class/results.ts")))?.openClassResults();
  });
}

function onClick(id: IdOf<"button">, act: () => unknown) {
  byId(id).addEventListener("click", act);
}
