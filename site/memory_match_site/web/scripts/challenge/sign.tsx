// The name on the player's results. Naming a result and sending it are one step.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { askLater, game, happened, onChange, onView, view } from "../engine/ask.ts";
import { askAboutGame } from "../engine/current.ts";
import { useView } from "../engine/hooks.ts";
import { Button } from "../ui/components/button.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { Field } from "../ui/components/field.tsx";
import { byId } from "../ui/dom.ts";
import { say } from "../ui/messages.ts";
import { NAME, withName } from "./name.ts";

type Send = (name: string) => unknown;

const offer = byId("open-sign");

export function setUpSigning() {
  onView((_view, outcomes) => {
    if (happened(outcomes, "opened")) offer.hidden = true;
  });
}

/** Whether the game on screen has a result that could carry a name. */
export async function canSign() {
  return Boolean(await askAboutGame("shared_result", { name: "" }));
}

/** The name of whoever is doing homework, or else the last that was given here. It may be empty. */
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
  offer.onclick = () => openSign(send);
  offer.hidden = !game?.ending;
}

async function openSign(send: Send) {
  showDialog(<Sign game={view.id} last={await playerName()} send={send} />);
}

type Props = { game: number; last: string; send: Send };

function Sign({ game, last, send }: Props) {
  const { id } = useView();
  const field = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<string>();
  useLayoutEffect(() => {
    field.current?.focus();
    // Someone else's name may still be in the field, so let typing replace it.
    field.current?.select();
  }, []);
  // Sending waits until this dialog has closed, since it may open another.
  useLayoutEffect(() => {
    if (chosen !== undefined) send(chosen);
  }, [chosen]);
  const finish = async () => {
    const name = field.current?.value ?? "";
    setChosen((await askLater("set_player_name", { name }))?.answer);
  };
  // Enter is handled here because a sandboxed frame may not be allowed to submit a form.
  const finishOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    finish();
  };
  const footer = (
    <Button look="primary" onClick={finish}>
      {say("challenge-send")}
    </Button>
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
