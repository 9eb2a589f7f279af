// The page's engine comes in two stages: a small starter that gives the first verdict, and then the whole.
import { adopt, type Calls, compile, withCore } from "./instance.js";
import * as whole from "./wasm/slidelab.js";
import * as starter from "./wasm/starter.js";

const BINDINGS = { starter, whole };

export type StarterCalls = Pick<Calls, keyof typeof starter & keyof Calls>;

/** `withCore` for the code of the first screen, which may run before the whole engine has come. */
export const withStarter: <T>(use: (core: StarterCalls) => T) => T = withCore;

/** A compiled engine, which a worker can be handed. */
export interface Engine {
  stage: keyof typeof BINDINGS;
  module: WebAssembly.Module;
}

export const install = ({ stage, module }: Engine): Promise<void> => adopt(BINDINGS[stage], module);

let installed: Engine | undefined;

async function download(stage: Engine["stage"], url: URL): Promise<Engine> {
  const engine = { stage, module: await compile(url) };
  await install(engine);
  installed = engine;
  return engine;
}

export const loadStarter = (): Promise<Engine> =>
  download("starter", new URL("./wasm/starter_bg.wasm", import.meta.url));

export const loadWhole = (): Promise<Engine> => download("whole", new URL("./wasm/slidelab_bg.wasm", import.meta.url));

/** The engine that can make this call without waiting for a download, if there is one. */
export const readyFor = (call: keyof Calls): Engine | undefined =>
  installed?.stage === "whole" || call in starter ? installed : undefined;
