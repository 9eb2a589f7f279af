import type { ComponentChildren } from "preact";
import { Thumbnail } from "../../board/Thumbnail.js";
import type { Layout } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import { Card } from "../../ui/Card.js";
import "./goal-card.css";

/** The card that holds a verdict, with the goal pictured in its corner. */
export function GoalCard({ goal, children }: { goal: Layout | undefined; children: ComponentChildren }) {
  return (
    <div class="verdict">
      <Card title={say("goal-card-title")}>
        {goal && (
          <div class="goal-picture">
            <Thumbnail board={goal} label={say("status-goal")} width={136} height={68} />
          </div>
        )}
        {children}
      </Card>
    </div>
  );
}
