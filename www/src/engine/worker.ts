// A worker runs any call of the façade, one at a time.
import { type Calls, type Host, isRefusal, type Progress, type Refusal, withCore } from "./instance.js";
import { type Engine, install } from "./stages.js";

export interface Request {
  engine: Engine;
  call: keyof Calls;
  args: unknown[];
  memory: number | undefined;
}

export type Reply =
  | { type: "started"; lifeline: string | undefined }
  | { type: "progress"; progress: Progress }
  | { type: "interim"; result: unknown }
  | { type: "done"; result: unknown }
  | { type: "refused"; code: Refusal["code"]; message: string };

const reply = (message: Reply) => postMessage(message);

/** The name of a lock that is held for as long as this worker lives. No event tells the page of a killed worker. */
const lifeline = new Promise<string | undefined>((resolve) => {
  const name = `slidelab worker ${Math.random()}`;
  const hold = () => new Promise(() => resolve(name));
  // Locks are missing on plain http, and refused where storage is.
  (navigator.locks?.request(name, hold) ?? Promise.reject()).catch(() => resolve(undefined));
});

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  reply({ type: "started", lifeline: await lifeline });
  // Calls that are quick take no host, and ignore this extra argument.
  const host: Host = {
    memory: data.memory,
    onProgress: (progress) => reply({ type: "progress", progress }),
    onInterim: (result) => reply({ type: "interim", result }),
  };
  try {
    await install(data.engine);
    reply({ type: "done", result: withCore((core) => Reflect.apply(core[data.call], core, [...data.args, host])) });
  } catch (thrown) {
    const { code, message } = isRefusal(thrown) ? thrown : { code: "limit" as const, message: String(thrown) };
    reply({ type: "refused", code, message });
  }
});
