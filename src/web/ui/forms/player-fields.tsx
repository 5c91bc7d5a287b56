import type { Seat } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { me } from "../../identity.ts";
import { Disc } from "../board/disc.tsx";
import { drafted } from "./draft.ts";
import { MAX_NAME_LENGTH } from "./fields.tsx";

/** Whose fields they are. Their names follow the person, so a change of seats takes them along. */
type Whose = "own" | "other";

const OWNERS: Record<Whose, string> = { own: "Your", other: "Opponent’s" };

interface PlayerProps {
  readonly seat: Seat;
  readonly whose: Whose;
  readonly color: string;
  readonly picksColor: boolean;
  readonly name?: string | undefined;
  /** Stands in for the name of somebody who is not here to type one. */
  readonly absentee?: string | undefined;
}

/** A seat's name and colour. The colour picker is the piece itself. */
export function PlayerFields(props: PlayerProps): VNode {
  const { seat, whose, picksColor, name, absentee } = props;
  const owner = OWNERS[whose];
  const [picked, setPicked] = useState(drafted(`${whose}.picked`));
  const color = (picksColor && picked) || props.color;
  return (
    <div class="player-fields">
      <span class={picksColor ? "swatch pickable" : "swatch"}>
        <Disc seat={seat} color={color} />
        <input type="hidden" name={`${whose}.picked`} value={picked ?? ""} />
        {picksColor && (
          <input
            type="color"
            name={`${whose}.color`}
            aria-label={`${owner} colour`}
            title="Pick a colour"
            value={toHex(color)}
            onInput={(event) => setPicked(event.currentTarget.value)}
          />
        )}
      </span>
      {absentee ? (
        <span class="absentee">{absentee}</span>
      ) : (
        <input
          name={`${whose}.name`}
          aria-label={`${owner} name`}
          placeholder={(whose === "own" && me.value?.username) || `${owner} name`}
          defaultValue={drafted(`${whose}.name`) ?? name}
          maxLength={MAX_NAME_LENGTH}
          autocomplete="off"
        />
      )}
    </div>
  );
}

/**
 * Reads a seat's name and colour from a form. The server fills in what is missing.
 * @param form - A form with `PlayerFields` in it.
 */
export function readPlayer(form: FormData, whose: Whose): { name?: string; color?: string } {
  const read = (field: string): string | undefined =>
    form.get(field)?.toString().trim() || undefined;
  // A colour that nobody picked gives way to one that somebody did: the server then finds another.
  const givesWay = !read(`${whose}.picked`) && read(`${whose === "own" ? "other" : "own"}.picked`);
  return { name: read(`${whose}.name`), color: givesWay ? undefined : read(`${whose}.color`) };
}

/** Colour pickers take only `#rrggbb`, which is how a canvas spells any colour that it is given. */
function toHex(color: string): string {
  const canvas = document.createElement("canvas").getContext("2d");
  if (!canvas) return color;
  canvas.fillStyle = color;
  return canvas.fillStyle;
}
