import { EventEmitter } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { onStopSignals, STOP_SIGNALS } from "../../src/cli/stop-signals.ts";

it.each(STOP_SIGNALS)(
  "takes %s delivered twice for one, and a later one for impatience",
  (signal) => {
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => void vi.useRealTimers());
    const source = new EventEmitter();
    const [stop, force] = [vi.fn(), vi.fn()];
    onStopSignals(source, { stop, force });

    source.emit(signal);
    vi.advanceTimersByTime(200);
    source.emit(signal);
    expect([stop.mock.calls, force.mock.calls]).toEqual([[[signal]], []]);
    vi.advanceTimersByTime(1000);
    source.emit(signal);
    expect([stop.mock.calls, force.mock.calls]).toEqual([[[signal]], [[signal]]]);
  },
);
