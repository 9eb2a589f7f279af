// The boards that are being sent, and the way to more.
import { useMemo, useState } from "preact/hooks";
import type { Setup, Task } from "../../engine/instance.js";
import type { Link, Purpose } from "../../engine/link.js";
import { say } from "../../engine/words.js";
import { complain } from "../../state/notices.js";
import { mostBoards } from "../dealing.js";
import { setupIn } from "../links.js";
import { Portrait } from "../Portrait.js";
import { AddBoards } from "./AddBoards.js";

interface Props {
  purpose: Purpose;
  /** The laboratory's board, which comes first if it is sent. */
  own: Link & { setup: Setup };
  hasOwn: boolean;
  tasks: Task[];
  onChange(change: { hasOwn?: boolean; tasks?: Task[] }): void;
}

export function Boards({ purpose, own, hasOwn, tasks, onChange }: Props) {
  const [isAdding, setIsAdding] = useState(false);
  const setups = useMemo(() => [...(hasOwn ? [own.setup] : []), ...tasks.map(setupIn)], [own, hasOwn, tasks]);
  const remove = (index: number) =>
    onChange(hasOwn && index === 0 ? { hasOwn: false } : { tasks: tasks.toSpliced(index - Number(hasOwn), 1) });
  function add(more: Task[], isDealt = false): boolean {
    // Dealt boards make a set of their own, which the board that happens to be on screen would spoil.
    const staysOwn = hasOwn && !(isDealt && tasks.length === 0);
    const [count, most] = [Number(staysOwn) + tasks.length + more.length, mostBoards()];
    if (count > most) complain(say("assignment-too-many-tasks", { count, most }));
    else {
      onChange({ hasOwn: staysOwn, tasks: [...tasks, ...more] });
      setIsAdding(!isDealt);
    }
    return count <= most;
  }
  return (
    <>
      <div class="row sent-boards">
        {setups.map((setup, index) => (
          <div key={index}>
            <Portrait setup={setup} width={56} height={56} />
            {setups.length > 1 && (
              <button
                type="button"
                aria-label={say("send-remove", { number: index + 1 })}
                onClick={() => remove(index)}
              >
                ✕
              </button>
            )}
          </div>
        ))}
        <button type="button" class="link" aria-expanded={isAdding} onClick={() => setIsAdding(!isAdding)}>
          {say(purpose === "solve" ? "send-add-levels" : "send-add-boards")}
        </button>
      </div>
      {isAdding && <AddBoards own={own} isToSolve={purpose === "solve"} onAdd={add} />}
    </>
  );
}
