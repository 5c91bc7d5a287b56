import "./seeks.css";
import { type Kind, USUAL_SEEK } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAMES } from "../games.ts";
import { me } from "../identity.ts";
import { readStored, writeStored } from "../storage.ts";
import { describeClock, describeSetup } from "../words.ts";
import { seekLink } from "./links.ts";
import { isFor, useSeeks } from "./waiting-players.ts";

/** Few, so that those who come at the same time meet. */
const CLOCKS = [{ initial: 60, increment: 1 }, USUAL_SEEK.clock, { initial: 600, increment: 5 }];
const OTHERS_SHOWN = 4;

/** The usual games to seek, with how many wait for each, and what else is sought now. */
export function PlaySomeone(): VNode {
  const seeks = useSeeks();
  const [wantsRated, setWantsRated] = useState(readStored("seeksRated") === "true");
  const mayBeRated = Boolean(me.value?.username);
  const rated = mayBeRated && wantsRated;
  const kinds = Object.keys(GAMES) as Kind[];
  const usual = kinds.flatMap((kind) => CLOCKS.map((clock) => ({ kind, clock, rated })));
  const others = seeks.filter(
    (seek) => (mayBeRated || !seek.rated) && !usual.some((terms) => isFor(seek, terms)),
  );

  function chooseRated(isOn: boolean): void {
    writeStored("seeksRated", String(isOn));
    setWantsRated(isOn);
  }

  return (
    <section class="card stack play-someone" aria-label="Play someone">
      <div class="spread">
        <h2>Play someone</h2>
        {mayBeRated && (
          <label class="checkbox">
            <input
              type="checkbox"
              checked={rated}
              onChange={({ currentTarget }) => chooseRated(currentTarget.checked)}
            />
            For ratings
          </label>
        )}
      </div>
      <div class="usual-seeks">
        {kinds.map((kind) => (
          <div key={kind}>
            <b>{GAMES[kind].title}</b>
            {CLOCKS.map((clock) => {
              const terms = { kind, clock, rated };
              const count = seeks.find((seek) => isFor(seek, terms))?.count ?? 0;
              return (
                <a key={clock.initial} class="button" href={seekLink(terms)} data-count={count}>
                  <span class="unseen">{GAMES[kind].title} </span>
                  {describeClock(clock)} <small>{count} waiting</small>
                </a>
              );
            })}
          </div>
        ))}
      </div>
      <div class="other-seeks">
        {others.slice(0, OTHERS_SHOWN).map((seek) => (
          <a key={seekLink(seek)} class="link" href={seekLink(seek)}>
            {describeSetup(seek)} · {seek.count} waiting
          </a>
        ))}
        {others.length === 0 && <small>You play whoever picks the same.</small>}
      </div>
    </section>
  );
}
