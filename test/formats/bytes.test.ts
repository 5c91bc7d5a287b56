import { expect, it } from "vitest";
import { readLatin1, readUint16, readUint32 } from "../../src/formats/files/bytes.ts";
import { openFile } from "../../src/formats/files/open-file.ts";

const EVERY_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => byte);

it("decodes every byte as ISO 8859-1, and stops at the end", () => {
  expect(readLatin1(EVERY_BYTE, 0, 300)).toBe(Buffer.from(EVERY_BYTE).toString("latin1"));
  expect(readLatin1(EVERY_BYTE, 300, 320)).toBe("");
});

it("reads unsigned little-endian integers", () => {
  expect(readUint16(EVERY_BYTE, 254)).toBe(0xfffe);
  expect(readUint32(EVERY_BYTE.subarray(250), 2)).toBe(0xfffefdfc);
});

it.each([
  [[], undefined, "empty"],
  [[0x66, 0xff], undefined, "undecodable"],
  [[0x66], "no-such-charset", undefined],
])("tells why the file %j in charset %s is unreadable", (bytes, charset, fileFault) => {
  const { code, facts } = openFile(Uint8Array.from(bytes), { charset });
  expect([code, facts.fileFault]).toEqual(["unreadable_file", fileFault]);
});
