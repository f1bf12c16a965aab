import type { ComponentChildren } from "preact";
import { refuseOversized } from "../../classroom/formats/document.ts";
import { Icon } from "../page/Icon.tsx";

interface Props {
  accept?: string;
  multiple?: boolean;
  folder?: boolean;
  class?: string;
  onFiles: (files: File[]) => unknown;
  children: ComponentChildren;
}

/** Each reader has its own, smaller limit; this one only keeps a film from being read into memory. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  refuseOversized(file.size, file.name, "Choose another file.", 200_000_000);
  return new Uint8Array(await file.arrayBuffer());
}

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
