// The painting worker. It takes only each kind's drawing, and so loads no part of the page.
import { servePaintings } from "../board/draw/worker.js";
import { drawing as blocks } from "./blocks/paint.js";
import { drawing as dominoes } from "./dominoes/paint.js";
import { drawing as tiles } from "./tiles/paint.js";

servePaintings({ tiles, dominoes, blocks });
