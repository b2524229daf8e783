// The choices in how a list is read.

import { useState } from "preact/hooks";
import type { ListPreview, ReadingChoices } from "../../generated/protocol.ts";
import { pageData } from "../../platform/page-data.ts";
import { Choice, Field } from "../../ui/components/field.tsx";
import { SwitchItem } from "../../ui/components/item.tsx";
import { say } from "../../ui/messages.ts";
import { splitAt } from "./list.ts";

export type ChoicesProps = {
  preview: ListPreview;
  choices: ReadingChoices;
  onChoose: (changes: Partial<ReadingChoices>) => void;
};

/** The choices that every list has. */
export function Choices({ preview, choices, onChoose }: ChoicesProps) {
  return (
    <div id="list-choices">
      <Separator preview={preview} choices={choices} onChoose={onChoose} />
      <SwitchItem
        title={say("list-header")}
        on={choices.header ?? preview.header.length > 0}
        onSwitch={(header) => onChoose({ header })}
      />
    </div>
  );
}

function Separator({ preview, choices, onChoose }: ChoicesProps) {
  // "Something else" stays chosen while its field is empty, or holds the name of a separator.
  const [typed, setTyped] = useState<string>();
  const separator = choices.separator || preview.separator;
  const other =
    typed === choices.separator || (separator !== "" && !pageData.separators.includes(separator));
  const options = pageData.separators.map((value) => ({ value, text: say(`separator-${value}`) }));
  const type = (text: string) => {
    setTyped(text);
    onChoose(splitAt(text));
  };
  return (
    <div class="list-separator">
      <Choice
        label={say("list-separator")}
        options={[...options, { value: "", text: say("list-other") }]}
        // If the engine could not tell, nothing is selected, so that any choice is a change.
        value={other ? "" : separator || "unknown"}
        onChoose={(value) => (value ? onChoose(splitAt(value)) : type(""))}
      />
      {other && (
        <Field label={say("list-other-field")}>
          <input
            type="text"
            autocomplete="off"
            value={typed === choices.separator ? typed : separator}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </Field>
      )}
    </div>
  );
}

/** The choices that would mend what the preview shows. Each stays in view once it is on. */
export function Remedies({ preview, choices, onChoose }: ChoicesProps) {
  const alternate = choices.separator === "lines";
  const oneColumn = preview.separator === "none" && preview.count > 1;
  const hasLoneCards = preview.left_out.some(({ why }) => why === "alone");
  return (
    <>
      {(alternate || oneColumn) && (
        <SwitchItem
          title={say("separator-lines")}
          on={alternate}
          onSwitch={(on) => onChoose(splitAt(on ? "lines" : "none"))}
        />
      )}
      {(choices.continued || hasLoneCards) && (
        <SwitchItem
          title={say("list-continued")}
          on={choices.continued}
          onSwitch={(continued) => onChoose({ continued })}
        />
      )}
      {(choices.html || preview.has_markup) && (
        <SwitchItem
          title={say("list-html")}
          on={choices.html}
          onSwitch={(html) => onChoose({ html })}
        />
      )}
    </>
  );
}
