// Full screen, where the browser allows it: not on an iPhone, nor in a frame that forbids it.

import { closeDialog } from "../ui/dialogs.ts";
import { byId, find } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";

export function offerFullScreen() {
  const button = byId("full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    // A dialog left open would lie under the page, and still block it.
    closeDialog("menu");
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });
  document.addEventListener("fullscreenchange", () => {
    const label = say(document.fullscreenElement ? "menu-leave-full-screen" : "menu-full-screen");
    find("#full-screen b").textContent = label;
  });
}
