import { UserError } from "../user-error.ts";

/** Another writer got there first: the version or key is taken, or the game is gone. */
export class ConflictError extends Error {}

/** The database cannot be used just now: unreachable, locked or out of space. */
export class UnavailableError extends Error {}

/** Prisma's adapter gives the fault as `cause`, and its client wraps that once more. */
interface PrismaError {
  readonly cause?: DriverFault;
  readonly meta?: { readonly driverAdapterError?: { readonly cause?: DriverFault } };
}

interface DriverFault {
  readonly kind?: string;
  readonly originalCode?: string;
  readonly originalMessage?: string;
}

const CONFLICTS = ["UniqueConstraintViolation", "ForeignKeyConstraintViolation"];

/** SQLite's codes and PostgreSQL's classes for a fault in the data, which no retry mends. */
const BAD_DATA = /^(SQLITE_(CONSTRAINT|TOOBIG|MISMATCH)|22|23|P0)/;

/**
 * Sorts a failure by what can be done about it.
 * @param error - Thrown by Prisma or a driver.
 * @throws ConflictError, UnavailableError, or the same error if the data or a user is at fault.
 */
export function rethrowSorted(error: unknown): never {
  if (error instanceof UserError || error instanceof UnavailableError) throw error;
  const { meta, cause } = error as PrismaError;
  const fault = meta?.driverAdapterError?.cause ?? cause ?? {};
  const message = fault.originalMessage ?? fault.kind ?? String(error);
  if (CONFLICTS.includes(fault.kind ?? "")) throw new ConflictError(message);
  if (BAD_DATA.test(fault.originalCode ?? "")) throw error;
  throw new UnavailableError(message);
}
