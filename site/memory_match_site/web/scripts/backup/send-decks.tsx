// Send decks: a file of chosen decks, and nothing else, for a colleague.

import { useState } from "preact/hooks";
import { askLater } from "../engine/ask.ts";
import type { ListedDeck } from "../generated/protocol.ts";
import { Button } from "../ui/components/button.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { dateAndTime, dotted, say } from "../ui/messages.ts";
import { downloadArchive } from "./files.ts";

export async function openSendDecks() {
  const list = (await askLater("list_decks"))?.answer;
  if (list) showDialog(<SendDecks decks={list.decks.filter(({ own }) => own)} />);
}

function SendDecks({ decks }: { decks: ListedDeck[] }) {
  const everyId = decks.map(({ id }) => id);
  const [chosen, setChosen] = useState(decks.length === 1 ? everyId : []);
  const allChosen = chosen.length === decks.length;
  const toggle = (id: string) =>
    setChosen((ids) => (ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]));

  async function save() {
    const file = (await askLater("send_decks", { decks: chosen }))?.answer;
    if (file) await downloadArchive(say("backup-send-file"), file);
  }

  const footer = decks.length > 0 && (
    <>
      {decks.length > 1 && (
        <Button look="plain" onClick={() => setChosen(allChosen ? [] : everyId)}>
          {say(allChosen ? "backup-send-none" : "backup-send-all")}
        </Button>
      )}
      <Button look="primary" unavailable={chosen.length === 0} onClick={save}>
        {say("backup-save")}
      </Button>
    </>
  );
  return (
    <Dialog id="send-decks" title={say("backup-send")} footer={footer}>
      <p>{say(decks.length ? "backup-send-about" : "backup-send-empty")}</p>
      <div class="menu">
        {decks.map(({ id, title, count, edited }) => (
          <label key={id} class="item">
            <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
            <span>
              <b>
                <bdi>{title}</bdi>
              </b>{" "}
              <small>
                {dotted([say("common-pairs", { count }), edited > 0 && dateAndTime(edited)])}
              </small>
            </span>
          </label>
        ))}
      </div>
    </Dialog>
  );
}
