// The page's engine comes in two stages: a small starter that gives the first verdict, and then the whole.
import { adopt, type Calls, compile, guarded, withCore } from "./instance.js";
import * as whole from "./wasm/slidelab.js";
import * as starter from "./wasm/starter.js";

export type StarterCalls = Pick<Calls, keyof typeof starter & keyof Calls>;

/** A compiled engine, which a worker can be handed. */
export interface Engine {
  stage: "starter" | "whole";
  module: WebAssembly.Module;
}

let installed: Engine | undefined;

export async function install(engine: Engine): Promise<Engine> {
  if (engine.stage === "whole") await adopt(whole, engine.module);
  else await starter.default({ module_or_path: engine.module });
  installed = engine;
  return engine;
}

export const loadStarter = async (): Promise<Engine> =>
  install({ stage: "starter", module: await compile(new URL("./wasm/starter_bg.wasm", import.meta.url)) });

/** It is installed only once its `words` have come. */
export async function loadWhole(words: Promise<unknown>): Promise<Engine> {
  const [module] = await Promise.all([compile(new URL("./wasm/slidelab_bg.wasm", import.meta.url)), words]);
  return install({ stage: "whole", module });
}

/** Runs calls that both stages have, and so never has to wait. */
export const withStarter = <T>(use: (core: StarterCalls) => T): T =>
  installed?.stage === "whole" ? withCore(use) : guarded(starter, use);

/** The engine that can make this call without waiting for a download, if there is one. */
export const readyFor = (call: keyof Calls): Engine | undefined =>
  installed?.stage === "whole" || call in starter ? installed : undefined;

/** Makes a call that `readyFor` has found this thread's engine to have. */
export const callByName = (call: keyof Calls, args: unknown[]): unknown =>
  withStarter((core) => Reflect.apply(Reflect.get(core, call), core, args));
