// This thread's instance of the WebAssembly, replaced whenever it crashes.
import * as wasm from "./wasm/slidelab.js";

export type * from "./wasm/slidelab.js";
export { CellKind } from "./wasm/slidelab.js";

/** What every call throws when it will not answer. The message names the cause. */
export interface Refusal extends Error {
  code: "input" | "limit";
}

export function refusal(code: Refusal["code"], message: string, cause?: unknown): Refusal {
  return Object.assign(new Error(message, { cause }), { code });
}

export function isRefusal(thrown: unknown): thrown is Refusal {
  return thrown instanceof Error && "code" in thrown && (thrown.code === "input" || thrown.code === "limit");
}

export type Calls = Omit<typeof wasm, "default" | "initSync" | "start" | "CellKind" | "__wbg_reset_state">;

let loading: Promise<WebAssembly.Module> | undefined;
let isReady = false;

async function compile(): Promise<WebAssembly.Module> {
  const url = new URL("./wasm/slidelab_bg.wasm", import.meta.url);
  if (url.protocol === "file:") {
    // Not an import, so that bundlers for the browser never see Node's module.
    return WebAssembly.compile(process.getBuiltinModule("node:fs").readFileSync(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The engine could not be loaded from ${url} (status ${response.status}).`);
  const canStream = response.headers.get("Content-Type") === "application/wasm";
  return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/** Starts the instance, once, and gives its compiled module, which a worker can be handed. */
export function load(compiled?: WebAssembly.Module): Promise<WebAssembly.Module> {
  loading ??= (async () => {
    try {
      const module = compiled ?? (await compile());
      await wasm.default({ module_or_path: module });
      isReady = true;
      return module;
    } catch (failure) {
      loading = undefined;
      throw failure;
    }
  })();
  return loading;
}

/** Runs calls of the core. A panic or exhausted memory spoils the instance, so it is replaced. */
export function withCore<T>(use: (core: Calls) => T): T {
  if (!isReady) throw refusal("input", "Call `await init()` first.");
  try {
    return use(wasm);
  } catch (thrown) {
    if (isRefusal(thrown)) throw thrown;
    wasm.__wbg_reset_state();
    throw refusal("limit", "The engine ran out of memory or met a fault, and has been restarted.", thrown);
  }
}
