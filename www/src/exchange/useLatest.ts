import { useEffect, useState } from "preact/hooks";
import { complain } from "../state/notices.js";

/** What `work` last finished with, and whether that was for the present `input`. Work on an older input is aborted. */
export function useLatest<Input, Output>(input: Input, work: (input: Input, signal: AbortSignal) => Promise<Output>) {
  const [done, setDone] = useState<{ input: Input; output: Output }>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    work(input, signal).then(
      (output) => signal.aborted || setDone({ input, output }),
      (failure) => signal.aborted || complain(failure),
    );
    return () => controller.abort();
  }, [input, work]);
  return { latest: done?.output, isCurrent: done?.input === input };
}
