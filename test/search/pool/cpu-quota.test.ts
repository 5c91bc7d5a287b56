import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { cpuQuota, usableCores } from "../../../src/search/pool/cpu-quota.ts";

const NONE = Number.POSITIVE_INFINITY;

function rootWith(memberships: string, files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), "flipdrop-cgroup-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), `${text}\n`);
  };
  if (memberships) write("proc/self/cgroup", memberships);
  for (const [path, text] of Object.entries(files)) write(`sys/fs/cgroup/${path}`, text);
  return root;
}

const v1 = (folder, quota) => ({
  [`${folder}/cpu.cfs_quota_us`]: quota,
  [`${folder}/cpu.cfs_period_us`]: "50000",
});

it.each([
  ["a v2 container", "0::/", { "cpu.max": "250000 100000" }, 2.5],
  ["v2 with no quota", "0::/", { "cpu.max": "max 100000" }, NONE],
  ["a v2 service", "0::/a.slice/b.service", { "a.slice/b.service/cpu.max": "300000 100000" }, 3],
  ["a tighter v2 parent", "0::/a/b", { "a/cpu.max": "1000 1000", "a/b/cpu.max": "4000 1000" }, 1],
  ["another's cgroup", "0::/a", { "b/cpu.max": "1000 1000" }, NONE],
  ["a v1 container told the host's path", "4:cpu,cpuacct:/docker/1", v1("cpu,cpuacct", 100000), 2],
  ["v1 mounted in another order", "4:cpuacct,cpu:/", v1("cpu", 100000), 2],
  [
    "v1 beside v2",
    "3:cpuset:/b\n1:cpu:/a\n0::/",
    { ...v1("cpu/a", 75000), ...v1("cpu/b", 1) },
    1.5,
  ],
  ["v1 with no quota", "1:cpu:/", v1("cpu", -1), NONE],
  ["a system without cgroups", "", {}, NONE],
])("reads the CPU quota of %s", (_name, memberships, files, cores) => {
  expect(cpuQuota(rootWith(memberships, files))).toBe(cores);
});

it("counts whole cores within the quota, at least one and no more than there are", () => {
  const coresAt = (quota) => usableCores(rootWith("0::/", { "cpu.max": `${quota} 100` }));
  const all = availableParallelism();
  expect([20, 190, 1e6, "max"].map(coresAt)).toEqual([1, 1, all, all]);
});
