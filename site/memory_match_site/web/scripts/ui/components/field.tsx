// Controls with their labels.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

/** @param children One input, select or text area. */
export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: The control is the child.
    <label class="field">
      {label}
      {children}
    </label>
  );
}

type ChoiceProps<Value> = {
  label: string;
  options: { value: Value; text: string }[];
  value: Value | undefined;
  onChoose: (value: Value) => void;
};

/** One of a list that may be long. */
export function Choice<Value extends string>({
  label,
  options,
  value,
  onChoose,
}: ChoiceProps<Value>) {
  return (
    <Field label={label}>
      <select
        value={value}
        onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex].value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.text}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** One of a few, all in view, as radio buttons. */
export function Options<Value extends string | number>({
  label,
  options,
  value,
  onChoose,
}: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="options">
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChoose(option.value)}
          />
          {option.text}
        </label>
      ))}
    </fieldset>
  );
}
