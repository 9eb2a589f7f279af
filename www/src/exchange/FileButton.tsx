import { useRef } from "preact/hooks";

interface Props {
  multiple?: boolean;
  onChoose(files: [File, ...File[]]): void;
  children: string;
}

/** It accepts any file, because a phone may have renamed the right one, and would then grey it out. */
export function FileButton({ multiple, onChoose, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const [first, ...others] = currentTarget.files ?? [];
    // Otherwise the same file, once mended, could not be chosen again.
    currentTarget.value = "";
    if (first) onChoose([first, ...others]);
  }
  return (
    <>
      <input ref={input} type="file" multiple={multiple} hidden onChange={take} />
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
    </>
  );
}
