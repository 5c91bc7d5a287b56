import { useMemo, useRef } from "preact/hooks";

/** Only a step of one ply forward is animated: not a jump, a takeback or the first render. */
export function useStepForward(ply: number): boolean {
  const previous = useRef(ply);
  return useMemo(() => {
    const isStep = ply === previous.current + 1;
    previous.current = ply;
    return isStep;
  }, [ply]);
}
