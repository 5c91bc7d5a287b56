// What the variants' kernel gives for each feature of a Connect Four position, in the order in which
// it reads them. `npm run train:connect-four` fits the numbers, and writes them here.
//
// A threat is a cell that would complete a placement. A cell is timely for the side that it falls to
// when the rest of the board has filled up, and a placement is if all the cells that it lacks are.

/** The weights that ship. */
export const VARIANT_WEIGHTS = {
  /** For being on turn. */
  tempo: 30,
  threat: 60,
  timelyThreat: 108,
  /** Added for the lowest threat of its column, which is reached first. */
  lowestThreat: 48,
  lowestTimelyThreat: 167,
  /** One right above another, so that to block the one is to offer the other. */
  stackedThreats: 250,
  /** An open placement, by the tokens that it lacks. These are from 1 to 255. */
  timelyLacking2: 117,
  timelyLacking3: 65,
  timelyLacking4: 37,
  timelyLacking5: 28,
  timelyLacking6: 26,
  untimelyLacking2: 20,
  untimelyLacking3: 4,
  untimelyLacking4: 3,
  untimelyLacking5: 1,
  untimelyLacking6: 1,
};
