declare module "cross-spawn" {
  /** Node's `spawn`, which on Windows also finds and starts `.cmd` and `.bat` files and scripts. */
  const spawn: typeof import("node:child_process").spawn;
  export default spawn;
}
