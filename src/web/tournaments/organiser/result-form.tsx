import { type BoardResult, type Pairing, readResult, type Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { client } from "../../connection.ts";
import { GAMES } from "../../games.ts";
import { Button } from "../../ui/button.tsx";
import { withFields } from "../../ui/forms/fields.tsx";
import { Failure } from "../../ui/requests/action.tsx";
import { gameTitle, Remarks, summaryOf } from "../tables/pairings.tsx";
import { show, useChange } from "../use-tournament.ts";
import { formatResult, namesIn } from "../words.ts";

interface BoardProps {
  readonly tournament: Tournament;
  readonly pairing: Pairing;
}

type FormProps = BoardProps & { readonly onDone: () => void };

/** A board's result, which opens the form for it. It takes the focus back when that closes. */
export function ResultButton(props: BoardProps & { isOpen: boolean; onPress: () => void }): VNode {
  const { tournament, pairing, isOpen, onPress } = props;
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(
    () => (isOpen ? () => button.current?.focus({ preventScroll: true }) : undefined),
    [isOpen],
  );
  const summary = summaryOf(pairing);
  const text = summary ?? (tournament.venue === "board" ? "Enter" : "Rule");
  const [only, ...others] = pairing.results;
  return (
    <>
      <button
        ref={button}
        type="button"
        class={summary ? "button" : "button blank"}
        aria-label={`Board ${pairing.board}: ${text}`}
        aria-expanded={isOpen}
        onClick={onPress}
      >
        {text}
      </button>
      {only && others.length === 0 && !only.game && <Remarks result={only} />}
    </>
  );
}

/** Enters, corrects or clears the result of one of a pairing's games. It begins at the first that has none. */
export function ResultForm(props: FormProps): VNode {
  const { tournament, pairing } = props;
  const { results } = pairing;
  const [chosen, setChosen] = useState(
    Math.max(
      results.findIndex(({ points }) => !points),
      0,
    ),
  );
  const index = Math.min(chosen, results.length - 1);
  return (
    <div class="stack result-form">
      {results.length > 1 && (
        <label class="field">
          Game
          <select
            value={index}
            onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
          >
            {results.map((_, each) => (
              <option key={each} value={each}>
                {gameTitle(tournament, each)}
              </option>
            ))}
          </select>
        </label>
      )}
      <GameForm key={index} {...props} index={index} />
    </div>
  );
}

function GameForm({ tournament, pairing, index, onDone }: FormProps & { index: number }): VNode {
  const { id, kind, venue, format, roundsPaired } = tournament;
  const { round, board, entrants, results } = pairing;
  const known = results[index];
  const [first, second] = entrants.map(namesIn(tournament));
  const example = GAMES[kind].hasScore ? "40-24" : "1-0";
  const [typed, setTyped] = useState((known && formatResult(known)) ?? "");
  const [moves, setMoves] = useState("");
  const [isForfeit, setForfeit] = useState(Boolean(known?.forfeit));
  const change = useChange();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  const send = (request: () => Promise<Tournament>): void =>
    change.run(() => request().then(show).then(onDone), `The result of board ${board}`);
  const enter = (read: () => BoardResult): void =>
    send(async () =>
      client.tournaments.enterResult(id, round, board, {
        forfeit: isForfeit || undefined,
        moves: moves.trim() || undefined,
        game: index + 1,
        ...read(),
      }),
    );

  function readTyped(): BoardResult {
    if (moves.trim() && !typed.trim()) return {};
    const result = readResult(typed);
    if ("moves" in result) throw new Error(`Write the result as ${example}, or as ½-½ for a draw.`);
    // The server would drop the score, or count a draw as lost by both.
    if (isForfeit && !result.forfeit && (result.score || result.winner === null))
      throw new Error("A forfeit is 1-0, 0-1 or 0-0. If the game was played, untick “By forfeit”.");
    return result;
  }

  return (
    <form class="stack" aria-label={`Board ${board}`} onSubmit={withFields(() => enter(readTyped))}>
      <div class="row">
        <label class="field grow">
          <span>
            Result, with <bdi>{first}</bdi> first
          </span>
          <input
            ref={field}
            value={typed}
            placeholder={`Such as ${example}`}
            autocomplete="off"
            enterkeyhint="done"
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary" aria-busy={change.isBusy}>
          Save
        </button>
      </div>
      <Failure action={change} />
      {venue === "board" && (
        <label class="field">
          Transcript, if there is one
          <textarea
            rows={2}
            value={moves}
            autocapitalize="none"
            spellcheck={false}
            onInput={({ currentTarget }) => setMoves(currentTarget.value)}
          />
        </label>
      )}
      <label class="checkbox">
        <input type="checkbox" checked={isForfeit} onChange={() => setForfeit(!isForfeit)} />
        By forfeit: the loser did not come
      </label>
      <div class="actions">
        <Button onPress={() => enter(() => ({ winner: 0 }))}>{first} wins</Button>
        <Button onPress={() => enter(() => ({ winner: null }))}>
          {isForfeit ? "Neither came" : "Draw"}
        </Button>
        <Button onPress={() => enter(() => ({ winner: 1 }))}>{second} wins</Button>
        {venue === "board" && known?.points && (
          <Button
            look="danger"
            onPress={() => send(() => client.tournaments.clearResult(id, round, board, index + 1))}
          >
            {known.game ? "Clear the result and its transcript" : "Clear the result"}
          </Button>
        )}
      </div>
      {round < roundsPaired && format === "swiss" && (
        <p class="muted">
          A correction changes the standings. Later rounds stay as they were paired.
        </p>
      )}
      {round < roundsPaired && format === "knockout" && (
        <p class="muted">
          A new winner takes the other’s place, unless their next match has begun.
        </p>
      )}
    </form>
  );
}
