// Reads numbers and text from a binary file. The caller checks that the offsets are in range.

const BYTE_VALUES = 256;

/** Reads one byte. */
export function readUint8(bytes: Uint8Array, offset: number): number {
  return bytes[offset] as number;
}

/** Reads an unsigned little-endian integer of two bytes. */
export function readUint16(bytes: Uint8Array, offset: number): number {
  return readUint8(bytes, offset) + readUint8(bytes, offset + 1) * BYTE_VALUES;
}

/** Reads an unsigned little-endian integer of four bytes. */
export function readUint32(bytes: Uint8Array, offset: number): number {
  return readUint16(bytes, offset) + readUint16(bytes, offset + 2) * BYTE_VALUES ** 2;
}

/**
 * Decodes ISO 8859-1, in which each byte is its own code point. `TextDecoder` cannot: its "latin1"
 * is windows-1252.
 * @param end - Exclusive. It may lie past the last byte.
 */
export function readLatin1(bytes: Uint8Array, start: number, end: number): string {
  let text = "";
  for (let at = start; at < Math.min(end, bytes.length); at++) {
    text += String.fromCharCode(readUint8(bytes, at));
  }
  return text;
}
