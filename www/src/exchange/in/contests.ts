import type { Format } from "../../engine/instance.js";
import { say } from "../../engine/words.js";

export interface Contest {
  id: Format;
  title: string;
  host: string;
}

const contest = (id: Format): Contest => ({
  id,
  get title() {
    return say("input-contest-title", { contest: id });
  },
  get host() {
    return say("input-contest-host", { contest: id });
  },
});

export const CONTESTS: Partial<Record<Format, Contest>> = {
  "thorough-testing": contest("thorough-testing"),
  xenia: contest("xenia"),
  "glued-grid": contest("glued-grid"),
};
