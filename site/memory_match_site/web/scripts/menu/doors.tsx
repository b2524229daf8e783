// The menu's entries that each lead to a few others: For teachers, and The odds.

import type { VNode } from "preact";
import { oddsAddress } from "../engine/address.ts";
import { view } from "../engine/ask.ts";
import { useReady } from "../engine/hooks.ts";
import { offers, offersBackup } from "../platform/offering.ts";
import { pageData } from "../platform/page-data.ts";
import { courseApi } from "../platform/scorm.ts";
import { Icon, type IconName } from "../ui/components/button.tsx";
import { Dialog, showDialog } from "../ui/components/dialog.tsx";
import { Item } from "../ui/components/item.tsx";
import { dotted, say } from "../ui/messages.ts";
import type { Tools } from "./tools.ts";

export function TeachersDoor({ tools }: { tools: Tools }) {
  const entries = [
    offers("hand_out") && (
      <Tool
        id="open-hand-out"
        icon="hand-out"
        title={say("hand-out-menu")}
        about={say("hand-out-menu-about")}
        open={tools.openHandOut}
      />
    ),
    offers("class_results") && (
      <Tool
        id="open-class"
        icon="class"
        title={say("class-menu")}
        about={say("class-menu-about")}
        open={tools.openClassBook}
      />
    ),
    offers("editor") && (
      <Tool
        id="open-new-deck"
        icon="more"
        title={say("decks-make")}
        about={say("menu-cards-about-own")}
        open={tools.makeDeck}
      />
    ),
    offers("editor") && !courseApi && (
      <Tool
        id="open-send-decks"
        icon="share"
        title={say("backup-send")}
        about={say("backup-send-menu-about")}
        open={tools.openSendDecks}
      />
    ),
    offersBackup() && (
      <Tool
        id="open-backup"
        icon="install"
        title={say("backup-title")}
        about={say("backup-menu-about")}
        open={tools.openBackup}
      />
    ),
  ];
  const onOpen = () => view && offers("class_results") && tools.prepareClassBook();
  return (
    <Door
      id="teachers"
      icon="teachers"
      title={say("menu-teachers")}
      entries={entries}
      onOpen={onOpen}
    />
  );
}

export function OddsDoor({ tools }: { tools: Tools }) {
  const entries = [
    // Leaving the page would end a course's lesson.
    offers("odds") && !courseApi && <OddsLink />,
    pageData.modes.some(({ shows_seen }) => shows_seen) && (
      <Tool
        id="open-see-through"
        icon="mode-recall"
        title={say("mode-recall")}
        about={say("menu-see-through-about")}
        open={tools.playSeeThrough}
      />
    ),
  ];
  return <Door id="odds" icon="odds" title={say("menu-odds")} entries={entries} />;
}

type DoorProps = {
  onOpen?: () => unknown;
  id: string;
  icon: IconName;
  title: string;
  entries: (VNode | false)[];
};

/** On a site that offers only one of its entries, that entry takes the door's place. */
function Door({ id, icon, title, entries, onOpen }: DoorProps) {
  const offered = entries.filter(Boolean);
  if (offered.length < 2) return <>{offered}</>;
  const open = () => {
    onOpen?.();
    return showDialog(
      <Dialog id={id} title={title} menu="deeper">
        <div class="menu places">{offered}</div>
      </Dialog>,
    );
  };
  return (
    <Item
      id={`open-${id}`}
      picture={<Icon name={icon} />}
      title={title}
      end={<Arrow />}
      onClick={open}
    />
  );
}

type ToolProps = { id: string; icon: IconName; title: string; about?: string; open: () => unknown };

/** A row that opens a feature, once the engine is ready. */
export function Tool({ icon, open, ...rest }: ToolProps) {
  const ready = useReady();
  return (
    <Item
      {...rest}
      picture={<Icon name={icon} />}
      end={<Arrow />}
      disabled={!ready}
      onClick={open}
    />
  );
}

function OddsLink() {
  const ready = useReady();
  const isTranslated = !document.documentElement.lang.startsWith("en");
  return (
    <a class="item" href={ready ? oddsAddress() : "odds.html"} hreflang="en">
      <Icon name="odds" />
      <span>
        <b>{say("rules-odds")}</b>{" "}
        <small>
          {dotted([say("menu-odds-about"), isTranslated && say("language-in-english")])}
        </small>
      </span>
      <Arrow />
    </a>
  );
}

export function Arrow() {
  return <Icon name="next" />;
}
