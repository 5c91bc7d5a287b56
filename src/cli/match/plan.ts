// Turns the command's arguments into a match, and refuses any that cannot be played.
import type { SprtSettings } from "../../competition/elo.ts";
import { usualOpenings } from "../../competition/openings.ts";
import { type ClockSettings, MAX_CLOCK_SECONDS } from "../../engine/clock.ts";
import { seededRandom } from "../../engine/random.ts";
import type { Rules } from "../../engine/rules.ts";
import { type EngineSpec, readEngineSpec } from "../../protocols/engine-spec.ts";
import { usableCores } from "../../search/pool/cpu-quota.ts";
import { UserError } from "../../user-error.ts";
import { USUAL_GAMES, USUAL_PER_MOVE } from "../options/engine-options.ts";
import { localRules } from "../options/local-rules.ts";
import { readOpeningsFlag } from "../options/openings-flag.ts";
import type { MatchFlags } from "./command.ts";
import { OpeningSupply } from "./opening-supply.ts";

const MAX_ENGINES = 64;
const MAX_GAMES = 1_000_000;
const MAX_CONCURRENCY = 256;
/** Further out, the normalised model's fit can fail. */
const MAX_NORMALIZED_ELO = 200;
/** Each game can have two engines with large tables, so a large machine is not filled unasked. */
const MAX_USUAL_CONCURRENCY = 8;

/** A match that has been checked. */
export interface MatchPlan {
  readonly rules: Rules;
  /** With different names. Any opponents of `--against` come last. */
  readonly engines: readonly EngineSpec[];
  /** How many of them `--against` names. With none, every engine plays every other. */
  readonly opponents: number;
  readonly seed: number | undefined;
  readonly gamesPerPairing: number;
  readonly openings: OpeningSupply;
  readonly clock: ClockSettings;
  /** False if the clock only guards against a hang, so that engines keep to their own settings. */
  readonly tellsClock: boolean;
  readonly concurrency: number;
  readonly sprt: SprtSettings | undefined;
}

/** @throws UserError that names the argument at fault. */
export async function planMatch(
  kind: string,
  texts: readonly string[],
  flags: MatchFlags,
): Promise<MatchPlan> {
  const sprt = sprtOf(flags);
  const { seed, tc, perMove, games = sprt ? MAX_GAMES : USUAL_GAMES } = flags;
  const { concurrency = Math.min(usableCores(), MAX_USUAL_CONCURRENCY) } = flags;
  const rules = localRules(kind, flags);
  const { graded, opponents } = splitEngines(texts, flags.against);
  const count = graded.length + opponents.length;
  if (count < 2 || count > MAX_ENGINES)
    throw new UserError(`Give from 2 to ${MAX_ENGINES} engines, each as one argument in quotes.`);
  const engines = withDistinctNames([...graded, ...opponents]);
  if (sprt && engines.length > 2) throw new UserError("--sprt compares two engines, and no more.");
  const pairings = graded.length * (opponents.length || (graded.length - 1) / 2);
  if (games * pairings > MAX_GAMES)
    throw new UserError(`--games: A match may have ${MAX_GAMES} games at most.`);
  if (concurrency > MAX_CONCURRENCY)
    throw new UserError(`--concurrency: Give ${MAX_CONCURRENCY} at most.`);
  const clock = tc ?? { perMove: perMove ?? USUAL_PER_MOVE };
  if (tc?.initial === 0) throw new UserError("--tc: Give some time to begin with, such as 1+0.1.");
  if (Math.max(...Object.values(clock)) > MAX_CLOCK_SECONDS)
    throw new UserError("A clock may have a year at most.");
  const wanted =
    flags.openings === undefined
      ? usualOpenings(games)
      : await readOpeningsFlag(flags.openings, rules, flags.firstColumn);
  return {
    rules,
    engines,
    opponents: opponents.length,
    seed,
    gamesPerPairing: games,
    openings: new OpeningSupply(
      rules,
      wanted,
      seed === undefined ? Math.random : seededRandom(seed),
    ),
    clock,
    tellsClock: (tc ?? perMove) !== undefined,
    concurrency,
    sprt,
  };
}

function sprtOf({ sprt, sprtModel: model }: MatchFlags): SprtSettings | undefined {
  if (!sprt && model) throw new UserError("--sprt-model needs --sprt, such as --sprt 0,5.");
  if (!sprt) return undefined;
  if (model === "normalized" && Math.max(-sprt.elo0, sprt.elo1) > MAX_NORMALIZED_ELO)
    throw new UserError(`--sprt: Give normalised Elo within ±${MAX_NORMALIZED_ELO}.`);
  return { model: model ?? "logistic", ...sprt };
}

/** `--against` takes every engine after it. If there is no other, only its first levels are opponents. */
function splitEngines(
  texts: readonly string[],
  against: readonly string[] = [],
): { graded: EngineSpec[]; opponents: EngineSpec[] } {
  const opponents = against.map(readEngineSpec);
  if (texts.length > 0 || against.length === 0)
    return { graded: texts.map(readEngineSpec), opponents };
  const levels = opponents.findIndex((spec) => !("level" in spec));
  if (levels < 1) throw new UserError("Name the engines to grade before --against.");
  return { graded: opponents.slice(levels), opponents: opponents.slice(0, levels) };
}

function withDistinctNames(specs: readonly EngineSpec[]): EngineSpec[] {
  const taken = new Set<string>();
  return specs.map((spec) => {
    if (spec.isNamed && taken.has(spec.name))
      throw new UserError(`Two engines are named ${spec.name}.`);
    let name = spec.name;
    for (let copy = 2; taken.has(name); copy++) name = `${spec.name} (${copy})`;
    taken.add(name);
    return { ...spec, name };
  });
}
