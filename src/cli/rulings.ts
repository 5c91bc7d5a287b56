/** What is typed for a ruling, with the winner that it names. */
export const RULINGS = { "0": 0, "1": 1, draw: null } as const;
