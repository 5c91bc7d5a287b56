/**
 * A fault that whoever runs a command can mend, such as a wrong setting. The message is one line
 * that names the cause and says what to do, and is shown without a stack trace.
 */
export class UserError extends Error {}
