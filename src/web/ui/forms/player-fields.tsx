import type { Seat } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { me } from "../../identity.ts";
import { Disc } from "../board/disc.tsx";
import { drafted } from "./draft.ts";
import { MAX_NAME_LENGTH } from "./fields.tsx";

interface PlayerProps {
  readonly seat: Seat;
  /** Whose they are, such as "Your". */
  readonly owner: string;
  readonly color: string;
  readonly picksColor: boolean;
  readonly name?: string | undefined;
  /** Stands in for the name of somebody who is not here to type one. */
  readonly absentee?: string | undefined;
}

/** A seat's name and colour. The colour picker is the piece itself. */
export function PlayerFields(props: PlayerProps): VNode {
  const { seat, owner, picksColor, name, absentee } = props;
  const [picked, setPicked] = useState(drafted(`picked${seat}`));
  const color = (picksColor && picked) || props.color;
  return (
    <div class="player-fields">
      <span class={picksColor ? "swatch pickable" : "swatch"}>
        <Disc seat={seat} color={color} />
        <input type="hidden" name={`picked${seat}`} value={picked ?? ""} />
        {picksColor && (
          <input
            type="color"
            name={`color${seat}`}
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
          name={`name${seat}`}
          aria-label={`${owner} name`}
          placeholder={(owner === "Your" && me.value?.username) || `${owner} name`}
          defaultValue={drafted(`name${seat}`) ?? name}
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
export function readPlayer(form: FormData, seat: Seat): { name?: string; color?: string } {
  const read = (field: string): string | undefined =>
    form
      .get(field + seat)
      ?.toString()
      .trim() || undefined;
  return { name: read("name"), color: read("color") };
}

/** Colour pickers take only `#rrggbb`, which is how a canvas spells any colour that it is given. */
function toHex(color: string): string {
  const canvas = document.createElement("canvas").getContext("2d");
  if (!canvas) return color;
  canvas.fillStyle = color;
  return canvas.fillStyle;
}
