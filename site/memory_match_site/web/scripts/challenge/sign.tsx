// The name on the player's results. Naming a result and sending it are one step.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { onLinkOpened } from "../engine/address.ts";
import { askLater, game, happened, onChange, onView, view } from "../engine/ask.ts";
import { askAboutGame } from "../engine/current.ts";
import { useView } from "../engine/hooks.ts";
import { offers } from "../platform/offering.ts";
import { Button } from "../ui/components/button.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { Field } from "../ui/components/field.tsx";
import { showProblem } from "../ui/dialogs.ts";
import { byId } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { NAME, withName } from "./name.ts";

/** `homework` is whether a teacher may have set the game, and so needs to know whose it is. */
export type Signing = { homework: boolean };
type Send = (name: string) => unknown;

const offer = byId("open-sign");
/** The title of the deck that a link handed to this player, as a teacher may do with a theme. */
let handedOut = "";

export function setUpSigning() {
  onLinkOpened(() => {
    handedOut = game?.challenged ? "" : view.deck.title;
  });
  onView((_view, outcomes) => {
    if (happened(outcomes, "opened")) offer.hidden = true;
  });
}

/** Resolves to undefined if the game on screen has no result that could carry a name. */
export async function askSigning(): Promise<Signing | undefined> {
  const result = await askAboutGame("shared_result", { name: "" });
  if (!result) return undefined;
  const set = result.homework || (handedOut !== "" && handedOut === view.deck.title);
  return { homework: set && offers("class_results") };
}

/** The name that was last given on this device, which may be empty. */
export async function playerName() {
  return (await askLater("player_name"))?.answer ?? "";
}

/** Says whose name Share will send, since it may be that of whoever last used the device. */
export function SignedAs() {
  const [name, setName] = useState("");
  useLayoutEffect(() => {
    const update = async () => setName(await playerName());
    update();
    return onChange(["name"], update);
  }, []);
  return name ? <li>{say("challenge-signed", { name })}</li> : null;
}

/** Says whose name a result was just shared under, on a button that shares it under another. */
export async function offerToSign(send: Send) {
  const name = await playerName();
  const label = name ? say("challenge-signed", { name: NAME }) : say("challenge-sign");
  offer.replaceChildren(...withName(label, name));
  offer.onclick = () => openSign({ homework: false }, send);
  offer.hidden = !view.ending;
}

export async function openSign({ homework }: Signing, send: Send) {
  showDialog(<Sign game={view.id} homework={homework} last={await playerName()} send={send} />);
}

type Props = { game: number; homework: boolean; last: string; send: Send };

function Sign({ game, homework, last, send }: Props) {
  const { id } = useView();
  const field = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<string>();
  useLayoutEffect(() => {
    field.current?.focus();
    // The last pupil's name may still be in the field, so let typing replace it.
    field.current?.select();
  }, []);
  // Sending waits until this dialog has closed, since it may open another.
  useLayoutEffect(() => {
    if (chosen !== undefined) send(chosen);
  }, [chosen]);
  const finish = async () => {
    const name = field.current?.value ?? "";
    if (homework && !name.trim()) return showProblem(say("challenge-name-missing"));
    setChosen((await askLater("set_player_name", { name }))?.answer);
  };
  // Enter is handled here because a sandboxed frame may not be allowed to submit a form.
  const finishOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    finish();
  };
  const footer = (
    <>
      <Button look="primary" onClick={finish}>
        {say("challenge-send")}
      </Button>
      {homework && (
        <Button look="plain" onClick={() => setChosen("")}>
          {say("challenge-unsigned")}
        </Button>
      )}
    </>
  );
  const closed = chosen !== undefined || id !== game;
  return (
    <Dialog id="sign" title={say("challenge-sign-title")} closed={closed} footer={footer}>
      <p>{say("challenge-sign-about")}</p>
      <Field label={say("challenge-sign-field")}>
        <input
          ref={field}
          type="text"
          defaultValue={last}
          maxLength={24}
          dir="auto"
          autocomplete="nickname"
          enterkeyhint="send"
          onKeyDown={finishOnEnter}
        />
      </Field>
    </Dialog>
  );
}
