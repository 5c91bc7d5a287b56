// On Node 20, `availableParallelism()` counts the machine's cores whatever a container's quota is.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";

const OWN_CGROUPS = "proc/self/cgroup";
const CGROUP_MOUNT = "sys/fs/cgroup";

/**
 * @param root - The folder that holds `proc` and `sys`.
 * @returns How many cores this process can keep busy without being throttled; at least one.
 */
export function usableCores(root = "/"): number {
  return Math.max(1, Math.min(availableParallelism(), Math.floor(cpuQuota(root))));
}

/**
 * @param root - The folder that holds `proc` and `sys`.
 * @returns The tightest quota of this process's cgroups and their ancestors, in cores, or Infinity.
 */
export function cpuQuota(root: string): number {
  const mount = join(root, CGROUP_MOUNT);
  const memberships = readText(join(root, OWN_CGROUPS)).matchAll(/^\d+:([^:\n]*):(.*)$/gm);
  const quotas = [...memberships].flatMap(([, controllers = "", path = ""]) => {
    if (controllers === "") return foldersAlong(mount, path).map(readV2Quota);
    if (!controllers.split(",").includes("cpu")) return [];
    return [controllers, "cpu"]
      .flatMap((name) => foldersAlong(join(mount, name), path))
      .map(readV1Quota);
  });
  // No quota is written "max" in v2 and -1 in v1. That, like a missing file, gives no number above 0.
  return Math.min(...quotas.filter((cores) => cores > 0));
}

/** The mount is among them: a container may have its own cgroup there, yet be told the host's path. */
function foldersAlong(mount: string, path: string): string[] {
  const names = path.split("/");
  return names.map((_name, index) => join(mount, ...names.slice(0, index + 1)));
}

function readV2Quota(folder: string): number {
  const [quota, period] = readText(join(folder, "cpu.max")).split(" ");
  return Number(quota) / Number(period);
}

function readV1Quota(folder: string): number {
  const read = (name: string): number => Number(readText(join(folder, name)));
  return read("cpu.cfs_quota_us") / read("cpu.cfs_period_us");
}

function readText(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
