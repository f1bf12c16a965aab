import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  /** Names the hidden input. */
  label: string;
  look?: string;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

/** Takes files of any type: downloads get renamed, and the reader explains a wrong one. */
export function FileButton({ label, look = "", onFiles, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={`button ${look}`} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        aria-label={label}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          onFiles(files);
        }}
      />
    </>
  );
}
