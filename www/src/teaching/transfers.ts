import { useEffect } from "preact/hooks";

/** Offers whatever is dropped or pasted to `take`, which says whether it took it. The rest is read as a board. */
export function useTransfers(take: (data: DataTransfer, event: Event) => boolean): void {
  useEffect(() => {
    const offer = (event: DragEvent | ClipboardEvent) => {
      const data = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
      if (data && take(data, event)) event.preventDefault();
    };
    const listening = new AbortController();
    for (const type of ["drop", "paste"] as const) document.addEventListener(type, offer, { signal: listening.signal });
    return () => listening.abort();
  }, [take]);
}
