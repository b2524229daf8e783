// "Back to the game" leads to the game that the reader came from.

import { byId } from "../ui/dom.ts";

const KEY = `memory-match:${location.pathname}:back`;

export function linkBack() {
  let game = new URLSearchParams(location.hash.slice(1)).get("back");
  try {
    // The page's own links replace the part after #, and it may be reloaded after that.
    if (game) sessionStorage.setItem(KEY, game);
    else game = sessionStorage.getItem(KEY);
  } catch {
    // Without storage, the link still works until the page is reloaded.
  }
  if (game) byId("back").hash = game;
}
