import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BackButton,
  type Entry,
} from "../../site/memory_match_site/web/scripts/platform/back-button.ts";

/** A tab that came from another site. `go` returns the address that it then shows. */
function newTab() {
  const entries: Entry[] = ["elsewhere", "#deal=1"].map((address) => ({ state: null, address }));
  const tab = { at: 1, dialogs: 0 };
  const go = (steps: number) => {
    tab.at += steps;
    button.traversed();
    return entries[tab.at].address;
  };
  const button = new BackButton({
    current: () => entries[tab.at],
    push: (entry) => entries.splice(++tab.at, entries.length, entry),
    replace: (entry) => entries.splice(tab.at, 1, entry),
    back: () => go(-1),
    openDialogs: () => tab.dialogs,
    closeTopDialog: () => show(tab.dialogs - 1),
  });
  const show = (dialogs: number) => {
    tab.dialogs = dialogs;
    button.followDialogs();
  };
  const deal = (address: string) => {
    entries[tab.at] = { ...entries[tab.at], address };
    button.noteAddress();
  };
  return { tab, go, show, deal };
}

test("Back closes dialogs one at a time, and then leaves", () => {
  const { tab, go, show } = newTab();
  show(2);
  assert.deepEqual([go(-1), tab.dialogs], ["#deal=1", 1]);
  assert.deepEqual([go(-1), tab.dialogs], ["#deal=1", 0]);
  assert.equal(go(-1), "elsewhere");
});

test("a dialog that was closed in another way costs no press of Back", () => {
  const { go, show } = newTab();
  show(1);
  show(0);
  assert.equal(go(-1), "elsewhere");
});

test("neither Back nor Forward brings back the game before", () => {
  const { go, show, deal } = newTab();
  show(1);
  deal("#deal=2");
  assert.equal(go(-1), "#deal=2");
  deal("#deal=3");
  assert.equal(go(1), "#deal=3");
});
