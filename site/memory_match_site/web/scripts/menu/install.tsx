// Keeps the browser's offer to install the app, for Settings to show.

import { useState } from "preact/hooks";
import { Icon } from "../ui/components/button.tsx";
import { Item } from "../ui/components/item.tsx";
import { say } from "../ui/messages.ts";

type InstallOffer = Event & { prompt(): void };

let latestOffer: InstallOffer | undefined;

export function keepInstallOffer() {
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the board.
    event.preventDefault();
    latestOffer = event as InstallOffer;
  });
}

export function InstallItem() {
  const [offer, setOffer] = useState(latestOffer);
  if (!offer) return null;
  const install = () => {
    // An offer can be taken up only once.
    latestOffer = undefined;
    setOffer(undefined);
    offer.prompt();
  };
  return <Item picture={<Icon name="install" />} title={say("menu-install")} onClick={install} />;
}
