// The ways in which the command can end.
import { type Arguments, type MessageId, type Refused, say } from "slidelab";

/** Where files fare differently, the highest code wins. */
export const EXIT = { answered: 0, impossible: 1, usage: 2, input: 3, limit: 4, system: 5, internal: 70 } as const;

export interface Failure extends Omit<Refused, "code"> {
  code: Refused["code"] | "usage" | "system";
}

type Stated<Id extends MessageId> = [code: Failure["code"], id: Id, ...Arguments<Id, Failure["values"][string]>];

function failure<Id extends MessageId>(...[code, id, ...rest]: Stated<Id>): Failure {
  return { code, message: say<Id>(id, ...(rest as Arguments<Id>)), id, values: rest[0] ?? {} };
}

export function raise(failed: Failure): never {
  throw Object.assign(new Error(), failed);
}

export function fail<Id extends MessageId>(...stated: Stated<Id>): never {
  raise(failure<Id>(...stated));
}

const isFailure = (thrown: unknown): thrown is Failure =>
  thrown instanceof Error && "code" in thrown && Object.hasOwn(EXIT, String(thrown.code));

/** The engine's refusals keep their codes. What is neither one of them nor the system's is a fault of the command. */
export function failureOf(thrown: unknown): Failure {
  if (isFailure(thrown)) {
    const { code, message, id, values, choices } = thrown;
    return { code, message, id, values, choices };
  }
  if (thrown instanceof Error && "syscall" in thrown) return failure("system", "verbatim", { text: thrown.message });
  if (thrown instanceof RangeError && /alloc|invalid .*length/i.test(thrown.message)) {
    return failure("limit", "command-out-of-memory");
  }
  return failure("internal", "internal-fault", { detail: String(thrown) });
}
