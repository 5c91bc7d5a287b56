// Each engine leads a process group, so that whatever it starts ends with it, and so that Ctrl-C
// reaches only the command. Windows has no groups, and ends a command's children by itself.
import { type ChildProcess, execFile, spawn } from "node:child_process";
import type { Socket } from "node:net";

export const HAS_GROUPS = process.platform !== "win32";

/** Reads lists of groups, and kills the last when its input closes. That covers even a SIGKILL of this process. */
const WATCHDOG =
  'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';

const leaders = new Set<ChildProcess>();
let watchdog: ChildProcess | undefined;
let isTellingDue = false;

/** Has a running process and its descendants killed when it exits, or at the latest when this one does. */
export function adoptGroup(leader: ChildProcess): void {
  if (!HAS_GROUPS) return;
  leaders.add(leader);
  tellWatchdog();
  leader.once("exit", () => {
    killGroup(leader);
    leaders.delete(leader);
    tellWatchdog();
  });
}

/** Kills an adopted process and its descendants now. */
export function killGroup(leader: ChildProcess): void {
  if (!HAS_GROUPS) killTree(leader);
  else if (leaders.has(leader)) {
    try {
      process.kill(-(leader.pid as number), "SIGKILL");
    } catch {
      // The group has no member left.
    }
  }
}

/** A `.cmd` runs in a shell, whose children would outlive it. */
function killTree(leader: ChildProcess): void {
  if (leader.exitCode !== null || leader.signalCode !== null) return;
  const flags = ["/pid", String(leader.pid), "/t", "/f"];
  execFile("taskkill", flags, { windowsHide: true }, () => leader.kill());
}

/** A game's engines come and go together, so one message serves both. */
function tellWatchdog(): void {
  watchdog ??= startWatchdog();
  if (isTellingDue) return;
  isTellingDue = true;
  setImmediate(() => {
    isTellingDue = false;
    watchdog?.stdin?.write(`${Array.from(leaders, ({ pid }) => `-${pid}`).join(" ")}\n`);
  });
}

function startWatchdog(): ChildProcess {
  const shell = spawn("/bin/sh", ["-c", WATCHDOG], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // Without a shell, every ending but SIGKILL is still covered below.
  shell.on("error", () => {}).unref();
  (shell.stdin as Socket | null)?.on("error", () => {}).unref();
  process.once("exit", () => {
    for (const leader of leaders) killGroup(leader);
    shell.kill("SIGKILL");
  });
  return shell;
}
