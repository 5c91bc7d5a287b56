// AssemblyScript imports a declared function from the module named after its file: `host`.

/** @returns Whether the search has run out of time or has been interrupted. */
export declare function budgetSpent(): bool;
