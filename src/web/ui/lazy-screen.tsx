import type { VNode } from "preact";
import { NotLoaded } from "./requests/not-loaded.tsx";
import { useLoaded } from "./requests/use-loaded.ts";

/**
 * @param what - Names the screen, such as `analysis board`.
 * @returns A screen whose code is loaded when it is first opened.
 */
export function lazyScreen<Props extends object>(
  what: string,
  load: () => Promise<(props: Props) => VNode>,
): (props: Props) => VNode {
  return (props) => {
    const { value: Screen, error } = useLoaded(`the ${what}`, load, { isCommon: true });
    return Screen ? <Screen {...props} /> : <NotLoaded what={what} error={error} />;
  };
}
