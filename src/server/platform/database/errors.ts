import { UserError } from "../../../user-error.ts";

/** Another writer got there first: the version or key is taken, or the game is gone. */
export class ConflictError extends Error {}

/** The database cannot be used just now: unreachable, locked or out of space. */
export class UnavailableError extends Error {}

/** What the database has stored is damaged, which no retry mends. The message says what to do. */
export class CorruptDatabaseError extends Error {
  /** @param finding - What is wrong, in the words of whatever found it. */
  constructor(finding: string) {
    super(
      `The database is damaged (${finding}). Stop Flipdrop, keep a copy of the database's files, check the disk, and restore a backup.`,
    );
  }
}

/** Prisma's adapter gives the fault as `cause`, and its client wraps that once more. A driver gives a `code`. */
interface PrismaError {
  readonly code?: string;
  readonly message?: string;
  readonly cause?: DriverFault;
  readonly meta?: { readonly driverAdapterError?: { readonly cause?: DriverFault } };
}

interface DriverFault {
  readonly kind?: string;
  readonly originalCode?: string;
  readonly originalMessage?: string;
}

/** SQLite's codes and PostgreSQL's for a key that is taken, or a parent that is gone. */
const CONFLICT = /^(SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY|FOREIGNKEY)|2350[35])$/;

/** The codes of faults that pass by themselves, or once the operator has seen to the machine. */
const OUTAGES = [
  /^SQLITE_(BUSY|LOCKED|FULL|IOERR|CANTOPEN|READONLY|NOMEM|PROTOCOL)/,
  // PostgreSQL: the connection, a standby or a timeout, the login, a deadlock, resources, a lock, a shutdown, the disk.
  /^(08|25006|25P0[34]|28|3D|40|53|55P03|57|58)/,
  // The network, as Node names it.
  /^E[A-Z_]{3,}$/,
  // Prisma: the connection, its pool, and a transaction that could not begin or has timed out.
  /^(P1\d{3}|P202[48])$/,
];

/** pg gives a lost connection no code, and Prisma's adapter only a kind. */
const LOST_CONNECTION = /connect|timeout|gone silent|NotReachable/i;

/** SQLite's codes and PostgreSQL's for a damaged file, table or index. */
const DAMAGE = /^(SQLITE_(CORRUPT|NOTADB|IOERR_CORRUPTFS)|XX00[12])/;

/**
 * @param error - Thrown by a driver while a database was being opened.
 * @returns The same fault as one line for whoever started Flipdrop.
 */
export function explainOpeningFailure(error: unknown): UserError {
  if (error instanceof UserError) return error;
  const { message, code } = error as NodeJS.ErrnoException;
  // At the start, a file that is no database is more likely a wrong path than damage.
  const isDamage = code !== "SQLITE_NOTADB" && DAMAGE.test(code ?? "");
  return new UserError(
    isDamage
      ? new CorruptDatabaseError(message).message
      : `The database cannot be opened (${message || code}). Check DATABASE_URL.`,
  );
}

/** @returns Whether Prisma's client threw it, and not the code that called the client. */
export function isPrismaError(error: unknown): boolean {
  return error instanceof Error && "clientVersion" in error;
}

/**
 * Classifies a failure by what can be done about it.
 * @param error - Thrown by Prisma or a driver.
 * @returns A ConflictError, CorruptDatabaseError or UnavailableError; or the same error if it
 * is none of those, and so most likely a fault in the program.
 */
export function classifyError(error: unknown): unknown {
  const classified = [UserError, UnavailableError, CorruptDatabaseError];
  if (classified.some((kind) => error instanceof kind)) return error;
  const { code, meta, cause, message: ownMessage } = error as PrismaError;
  const fault = meta?.driverAdapterError?.cause ?? cause ?? { originalCode: code };
  const { originalCode = "", originalMessage, kind } = fault;
  const message = originalMessage ?? kind ?? (ownMessage || String(error));
  if (CONFLICT.test(originalCode)) return new ConflictError(message);
  if (DAMAGE.test(originalCode)) return new CorruptDatabaseError(message);
  const isOutage = originalCode
    ? OUTAGES.some((outage) => outage.test(originalCode))
    : LOST_CONNECTION.test(message) && !(error instanceof TypeError);
  return isOutage ? new UnavailableError(message) : error;
}

/**
 * For a write that is not needed if another writer was first.
 * @throws The same error, unless it is a ConflictError.
 */
export function ignoreConflict(error: unknown): void {
  if (!(error instanceof ConflictError)) throw error;
}
