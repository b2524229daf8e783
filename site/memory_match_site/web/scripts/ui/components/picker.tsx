// The browser's file picker, for a button that is drawn elsewhere.

import { useRef } from "preact/hooks";

/** Draw `input` somewhere, and call `pick` from a press. */
export function usePicker(
  accept: string,
  onFiles: (files: File[]) => unknown,
  { multiple = true } = {},
) {
  const picker = useRef<HTMLInputElement>(null);
  function take(input: HTMLInputElement) {
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (files.length) onFiles(files);
  }
  const input = (
    <input
      ref={picker}
      type="file"
      accept={accept}
      multiple={multiple}
      hidden
      onChange={(event) => take(event.currentTarget)}
    />
  );
  return { input, pick: () => picker.current?.click() };
}
