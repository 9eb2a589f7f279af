// A worker runs any call of the façade, one at a time.
import type { Calls, Host } from "./instance.js";
import { serve } from "./lane.js";
import { callByName, type Engine, install } from "./stages.js";

export interface Request {
  engine: Engine;
  call: keyof Calls;
  args: unknown[];
  memory: number | undefined;
}

serve(async ({ engine, call, args, memory }: Request, listeners) => {
  await install(engine);
  // Calls that are quick take no host, and ignore this extra argument.
  const host: Host = { memory, ...listeners };
  return callByName(call, [...args, host]);
});
