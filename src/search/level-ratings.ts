/** Each level's rating, from level 1. They never change, so they anchor everybody else's. */
export const LEVEL_RATINGS: readonly number[] = [
  800, 975, 1150, 1325, 1500, 1750, 2000, 2250, 2500, 2750,
];
