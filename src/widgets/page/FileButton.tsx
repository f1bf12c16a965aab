import type { ComponentChildren } from "preact";
import { Icon } from "./Icon.tsx";

interface Props {
  accept?: string;
  multiple?: boolean;
  folder?: boolean;
  class?: string;
  onFiles: (files: File[]) => unknown;
  children: ComponentChildren;
}

/** A button that opens the file chooser. Its words name the input inside it. */
export function FileButton({ accept, multiple, folder, class: look = "", onFiles, children }: Props) {
  return (
    <label class={`button ${look}`} style="position: relative">
      <Icon name="upload" /> {children}
      <input
        type="file"
        class="visually-hidden"
        accept={accept}
        multiple={multiple}
        ref={(input) => void input?.toggleAttribute("webkitdirectory", Boolean(folder))}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          // So that the same file can be chosen again.
          input.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
