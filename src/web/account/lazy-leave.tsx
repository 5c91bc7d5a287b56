import type { VNode } from "preact";
import { NotLoaded } from "../ui/not-loaded.tsx";
import { useLoaded } from "../ui/use-loaded.ts";

/** Loads the screen that deletes an account when it is first opened. */
export function LazyLeave(): VNode {
  const { value, error } = useLoaded("the way to leave", () => import("./leave.tsx"));
  return value ? <value.Leave /> : <NotLoaded what="page" error={error} />;
}
