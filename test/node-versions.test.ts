import { readFileSync } from "node:fs";
import { subset } from "semver";
import { expect, it } from "vitest";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));

it("promises no version of Node that a production dependency rules out", () => {
  const promised = read("package.json").engines.node;
  const declaring = Object.entries(read("package-lock.json").packages).filter(
    // Prisma's client is a development dependency, but the build copies it into the package.
    ([path, { dev, engines }]) => engines?.node && (!dev || path.includes("@prisma/client")),
  );
  expect(declaring.map(([path]) => path)).toEqual(
    expect.arrayContaining(["node_modules/better-sqlite3", "node_modules/@prisma/client"]),
  );
  expect(
    declaring
      .filter(([, { engines }]) => !subset(promised, engines.node))
      .map(([path, { engines }]) => `${path} needs ${engines.node}`),
  ).toEqual([]);
});
