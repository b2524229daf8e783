// Paper cards: the choice of backs, and Print.

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../ui/components/button.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { SwitchItem } from "../ui/components/item.tsx";
import { say } from "../ui/messages.ts";
import { clearPaper, printCards } from "./paper.ts";
import { Row } from "./parts.tsx";

export function PaperRow({ deck }: { deck: string }) {
  const open = () => showDialog(<PaperDialog deck={deck} />);
  return <Row id="open-paper" icon="print" title={say("hand-out-paper")} onClick={open} />;
}

function PaperDialog({ deck }: { deck: string }) {
  const [withBacks, setWithBacks] = useState(false);
  useLayoutEffect(() => clearPaper, []);
  const print = (
    <Button look="primary" onClick={() => printCards(deck, withBacks)}>
      {say("hand-out-print")}
    </Button>
  );
  return (
    <Dialog id="paper-cards" title={say("hand-out-paper")} footer={print}>
      <p>{say("hand-out-paper-about")}</p>
      <div class="menu">
        <SwitchItem title={say("hand-out-backs")} on={withBacks} onSwitch={setWithBacks} />
      </div>
    </Dialog>
  );
}
