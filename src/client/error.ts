import type { Problem } from "./types.ts";

/** The server refused a request. The message is the problem's `detail`. */
export class FlipdropError extends Error {
  override readonly name = "FlipdropError";
  readonly code: Problem["code"];
  readonly problem: Problem;

  /** @param body - The parsed body. It may not be a problem document if a proxy answered. */
  constructor({ status, statusText }: Response, body: unknown) {
    const isProblem = typeof body === "object" && body !== null && "code" in body;
    const problem: Problem = isProblem
      ? (body as Problem)
      : {
          type: "about:blank",
          title: statusText,
          status,
          code: "internal",
          detail: `The reply was ${status} ${statusText}, and did not come from Flipdrop.`,
        };
    super(problem.detail);
    this.code = problem.code;
    this.problem = problem;
  }
}
