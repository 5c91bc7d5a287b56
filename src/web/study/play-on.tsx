import type { NewGame } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { asPlayer } from "../identity.ts";
import { readStored } from "../storage.ts";
import { withFields } from "../ui/forms/fields.tsx";
import { LevelField } from "../ui/forms/game-fields.tsx";
import { Failure, useAction } from "../ui/requests/action.tsx";
import { hasUsualStart, type StudyNode } from "./tree.ts";

/** Starts a game against a bot from a position, with the user on turn. */
export function PlayOn({ from }: { from: StudyNode }): VNode {
  const action = useAction();
  const { game, root, path, shown } = from;

  async function create(form: FormData): Promise<void> {
    // With random events, moves do not tell where the pieces lie.
    const origin = game.rules.roll ? from : root;
    const request = {
      kind: game.kind,
      rules: game.rules.settings,
      position:
        origin === root && hasUsualStart(root)
          ? undefined
          : { rows: origin.position, turn: origin.game.position.turn },
      moves: origin === from ? undefined : path.slice(1).map(({ move }) => move),
      players: shown.players.map(({ seat }) =>
        seat === game.turn
          ? { name: readStored("name") || undefined }
          : { control: "bot", level: Number(form.get("level")) },
      ),
    } as NewGame;
    location.assign(client.gameLink((await asPlayer(() => client.createGame(request))).id));
  }

  return (
    <form
      class="card stack"
      aria-label="Play on"
      onSubmit={withFields((form) => game.result || action.run(() => create(form)))}
    >
      <LevelField />
      <Failure action={action} />
      <button type="submit" class="button" aria-disabled={action.isBusy || game.result !== null}>
        Play on against the bot
      </button>
    </form>
  );
}
