import type { Move } from "../../engine/rules.ts";
import type { Analysis } from "../searcher.ts";
import { answer } from "./answer.ts";
import { type Question, type Search, type SearchRunner, steadyNow } from "./task.ts";

/** Searches on the caller's thread, for a program with nothing else to do meanwhile. It starts sooner, and cannot be stopped. */
export const SAME_THREAD: SearchRunner = {
  run: async (search: Search, question: Question): Promise<Move | Analysis> =>
    answer(search, question, () => search.deadline - steadyNow()),
};
