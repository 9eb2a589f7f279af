// The ways in which the command can end.

/** Where files fare differently, the highest code wins. */
export const EXIT = { answered: 0, impossible: 1, usage: 2, input: 3, limit: 4, system: 5 } as const;

export interface Failure {
  code: "usage" | "input" | "limit" | "system";
  message: string;
}

export function fail(code: Failure["code"], message: string): never {
  throw Object.assign(new Error(message), { code });
}

/** The engine's refusals keep their codes. Anything unforeseen is the system's. */
export function failureOf(thrown: unknown): Failure {
  if (!(thrown instanceof Error)) return { code: "system", message: String(thrown) };
  const code = "code" in thrown ? thrown.code : undefined;
  return { code: code === "usage" || code === "input" || code === "limit" ? code : "system", message: thrown.message };
}
