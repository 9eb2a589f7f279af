// This thread's instance of the WebAssembly, replaced whenever it crashes.
import type * as wasm from "./wasm/slidelab.js";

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

/** What wasm-bindgen writes for an engine. The starter engine has only some of the calls. */
export type Bindings = Partial<Calls> & {
  default(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  __wbg_reset_state(): void;
};

let current: Bindings | undefined;

export async function compile(url: URL): Promise<WebAssembly.Module> {
  if (url.protocol === "file:") {
    // Not an import, so that bundlers for the browser never see Node's module.
    return WebAssembly.compile(process.getBuiltinModule("node:fs").readFileSync(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The engine could not be loaded from ${url} (status ${response.status}).`);
  const canStream = response.headers.get("Content-Type") === "application/wasm";
  return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/** From now on this thread's calls go to this engine. One that has run before keeps its instance. */
export async function adopt(bindings: Bindings, module: WebAssembly.Module): Promise<void> {
  await bindings.default({ module_or_path: module });
  current = bindings;
}

/** Work that is done once, unless it fails: then the next caller tries again. */
export function once<T>(work: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= work().catch((failure) => {
      result = undefined;
      throw failure;
    });
    return result;
  };
}

/** Runs calls of the core. A panic or exhausted memory spoils the instance, so it is replaced. */
export function withCore<T>(use: (core: Calls) => T): T {
  if (!current) throw refusal("input", "Call `await init()` first.");
  try {
    return use(current as Calls);
  } catch (thrown) {
    if (isRefusal(thrown)) throw thrown;
    current.__wbg_reset_state();
    throw refusal("limit", "The engine ran out of memory or met a fault, and has been restarted.", thrown);
  }
}
