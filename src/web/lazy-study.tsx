import type { VNode } from "preact";
import { NotLoaded } from "./ui/not-loaded.tsx";
import { useLoaded } from "./ui/use-loaded.ts";

/** Loads the analysis board, and with it the rules, when it is first opened. */
export function LazyStudy(): VNode {
  const { value, error } = useLoaded(
    "the analysis board",
    () => import("./study/study-screen.tsx"),
  );
  return value ? <value.StudyScreen /> : <NotLoaded what="analysis board" error={error} />;
}
