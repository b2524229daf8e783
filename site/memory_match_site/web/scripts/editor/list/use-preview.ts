// Asks the engine how a list reads, whenever the list changes.

import { useLayoutEffect, useState } from "preact/hooks";
import { askLater } from "../../engine/ask.ts";
import type { ListPreview } from "../../generated/protocol.ts";
import type { List } from "./list.ts";

/** A long list takes a moment to read, so its preview waits for a gap in the typing. */
const LONG_TEXT = 20_000;
const GAP_MILLISECONDS = 300;

/** While `outdated` is true, `preview` is about an earlier list, or is missing. */
export function usePreview(list: List) {
  const [read, setRead] = useState<{ list: List; preview?: ListPreview }>();
  useLayoutEffect(() => {
    const { paste: text, choices } = list;
    if (!text.trim()) return setRead({ list });
    let wanted = true;
    const ask = async () => {
      const reply = wanted ? await askLater("preview_list", { text, choices }) : undefined;
      if (wanted) setRead({ list, preview: reply?.answer });
    };
    if (text.length < LONG_TEXT) ask();
    else setTimeout(ask, GAP_MILLISECONDS);
    return () => {
      wanted = false;
    };
  }, [list]);
  return { preview: read?.preview, outdated: read?.list !== list };
}
