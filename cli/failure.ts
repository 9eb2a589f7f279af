// The ways in which the command can end.
import type { Refused } from "slidelab";

/** Where files fare differently, the highest code wins. */
export const EXIT = { answered: 0, impossible: 1, usage: 2, input: 3, limit: 4, system: 5, internal: 70 } as const;

export interface Failure extends Omit<Refused, "code" | "id" | "values"> {
  code: Refused["code"] | "usage" | "system";
}

export function fail(code: Failure["code"], message: string, choices?: Failure["choices"]): never {
  throw Object.assign(new Error(message), { code, choices });
}

const isFailure = (thrown: unknown): thrown is Failure =>
  thrown instanceof Error && "code" in thrown && Object.hasOwn(EXIT, String(thrown.code));

/** The engine's refusals keep their codes. What is neither one of them nor the system's is a fault of the command. */
export function failureOf(thrown: unknown): Failure {
  if (isFailure(thrown)) return { code: thrown.code, message: thrown.message, choices: thrown.choices };
  if (thrown instanceof Error && "syscall" in thrown) return { code: "system", message: thrown.message };
  if (thrown instanceof RangeError && /alloc|invalid .*length/i.test(thrown.message)) {
    return { code: "limit", message: "The command ran out of memory." };
  }
  return { code: "internal", message: `This is a fault in slidelab itself: ${thrown}. Please report it.` };
}
