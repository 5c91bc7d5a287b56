import type { Problem } from "./types.ts";

/** The server refused a request, or something else answered it. The message is the problem's `detail`. */
export class FlipdropError extends Error {
  override readonly name = "FlipdropError";
  readonly code: Problem["code"];
  /** The HTTP status. */
  readonly status: number;
  readonly problem: Problem;

  /** @param body - The parsed body. It may not be a problem document if a proxy answered. */
  constructor(response: Response, body: unknown) {
    const isProblem = typeof body === "object" && body !== null && "code" in body;
    const problem = isProblem
      ? (body as Problem)
      : problemOf(response, "did not come from Flipdrop.");
    super(problem.detail);
    this.code = problem.code;
    this.status = response.status;
    this.problem = problem;
  }

  /**
   * @param fault - What is wrong with the reply, to end a sentence.
   * @returns The error for a reply that Flipdrop would never send.
   */
  static foreign(response: Response, fault: string): FlipdropError {
    return new FlipdropError(response, problemOf(response, fault));
  }
}

function problemOf({ status, statusText }: Response, fault: string): Problem {
  // A browser hides a redirect's status.
  const reply = status === 0 ? "a redirect" : `${status} ${statusText}`.trim();
  return {
    type: "about:blank",
    title: statusText,
    status,
    code: "internal",
    detail: `The reply was ${reply}, and ${fault}`,
  };
}
