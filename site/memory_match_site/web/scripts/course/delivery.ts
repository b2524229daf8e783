// Whether the course site has the pupil's latest record.

import { useLayoutEffect, useState } from "preact/hooks";

/** It is "unkept" where nothing is sent, as in a preview. */
type Delivery = "unkept" | "sending" | "stored" | "failed";

let delivery: Delivery = "unkept";
const listeners = new Set<(delivery: Delivery) => void>();

export function setDelivery(next: Delivery) {
  delivery = next;
  for (const listener of listeners) listener(next);
}

export function useDelivery() {
  const [current, setCurrent] = useState(delivery);
  useLayoutEffect(() => {
    listeners.add(setCurrent);
    return () => listeners.delete(setCurrent);
  }, []);
  return current;
}
