// A modal dialog. It is in the page only while it is open, so its state starts afresh each time.

import { type ComponentChildren, render, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBackdrop } from "../dialogs.ts";
import { say } from "../messages.ts";
import { closeMenu, showModal } from "../modals.ts";
import { RoundButton } from "./button.tsx";
import { Notice } from "./notice.tsx";

/** The components that are showing, so that a double tap cannot open one twice. */
const showing = new Set<unknown>();

/**
 * @param content A component that draws a `Dialog`.
 * @returns Settles once it has closed.
 */
export async function showDialog<Props>(content: VNode<Props>) {
  if (showing.has(content.type)) return;
  showing.add(content.type);
  const host = document.body.appendChild(document.createElement("div"));
  render(content, host);
  // The event does not bubble, so it is caught on its way down.
  await new Promise((closed) => host.addEventListener("close", closed, true));
  showing.delete(content.type);
  render(null, host);
  host.remove();
}

type Props = {
  /** For the style sheets. */
  id: string;
  title: string;
  wide?: boolean;
  /** The menu closes whole when any other dialog opens. Its deeper parts have a Back button. */
  menu?: "first" | "deeper";
  /** Set this to close the dialog from within. */
  closed?: boolean;
  /** The main action, which stays in view however the body scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
};

export function Dialog({ id, title, wide, menu, closed, footer, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = `${id}-title`;
  const back = () => dialog.current?.close();
  const close = menu ? closeMenu : back;
  useLayoutEffect(() => {
    if (!dialog.current) return;
    closeOnBackdrop(dialog.current, close);
    showModal(dialog.current);
  }, []);
  useLayoutEffect(() => {
    if (closed) dialog.current?.close();
  }, [closed]);
  return (
    <dialog
      ref={dialog}
      id={id}
      class={wide ? "wide" : undefined}
      data-menu={menu}
      aria-labelledby={titleId}
    >
      <div class="dialog-head">
        {menu === "deeper" && (
          <RoundButton icon="previous" label={say("common-back")} onClick={back} />
        )}
        <h2 id={titleId} tabIndex={-1} autofocus>
          {title}
        </h2>
        <RoundButton icon="close" label={say("common-close")} onClick={close} />
      </div>
      <div class="dialog-body">{children}</div>
      <div class="dialog-foot">
        <Notice />
        {footer && <div class="buttons">{footer}</div>}
      </div>
    </dialog>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section>
      <h3>{title}</h3>
      {children}
    </section>
  );
}
