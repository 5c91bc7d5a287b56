/** Modes that pg takes for `verify-full`. It warns of that at length, and means to stop verifying. */
const VERIFYING_MODES = /(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/g;
const LIBPQ_MEANINGS = /[?&]uselibpqcompat=true(&|$)/;

/** Node's codes for a certificate that fails verification. */
const CERTIFICATE_FAULT = /CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$|^INVALID_(CA|PURPOSE)$/;
const NO_TLS_MESSAGE = "The server does not support SSL connections";
/** As PostgreSQL from 14, PostgreSQL before 14, and PgBouncer say it. */
const TLS_NEEDED_MESSAGE = /pg_hba\.conf.*(no encryption|SSL off)|^SSL required/;

/**
 * @returns The URL with `sslmode=verify-full` in the place of each mode that stands for it here,
 * unless it asks for libpq's meanings.
 */
export function withExplicitSslMode(url: string): string {
  return LIBPQ_MEANINGS.test(url) ? url : url.replace(VERIFYING_MODES, "verify-full");
}

/**
 * @param error - Why connecting failed.
 * @returns One line that says what to write in the URL, if TLS is the cause.
 */
export function explainTlsFailure({ code = "", message }: NodeJS.ErrnoException): string | null {
  if (message === NO_TLS_MESSAGE) {
    return "PostgreSQL offers no TLS, and Flipdrop never falls back to plain text by itself. If you trust the network, write sslmode=disable in DATABASE_URL.";
  }
  if (TLS_NEEDED_MESSAGE.test(message)) {
    return `PostgreSQL refused a connection without TLS (${message}). If it wants TLS, write sslmode=verify-full in DATABASE_URL.`;
  }
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") {
    return `PostgreSQL's certificate is for another host (${message.trim()}). Use the certificate's host name in DATABASE_URL, or write sslmode=verify-ca&uselibpqcompat=true&sslrootcert=FILE to check only who signed it.`;
  }
  if (CERTIFICATE_FAULT.test(code)) {
    return `PostgreSQL's certificate cannot be verified (${message}). In DATABASE_URL write sslmode=verify-full&sslrootcert=FILE where FILE is the path of that certificate or its authority's, or sslmode=no-verify to encrypt without checking who answers.`;
  }
  return null;
}
