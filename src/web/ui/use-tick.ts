import { useEffect, useReducer } from "preact/hooks";

const TICK_MS = 200;

/** Draws a component again several times a second, for as long as something in it counts down. */
export function useTick(isRunning: boolean): void {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = isRunning ? setInterval(tick, TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
}
