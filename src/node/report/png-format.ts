// Pixels as a PNG file. resvg's own encoder takes five times as long.
import { crc32, deflateSync } from "node:zlib";

/** Rows of red, green, blue and alpha bytes, from the top. */
export interface Picture {
  width: number;
  height: number;
  pixels: Buffer;
}

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
/** 8 bits a channel, RGBA, and the usual compression and filters, with no interlacing. */
const FORMAT = Buffer.of(8, 6, 0, 0, 0);
/** Charts are mostly flat colour, which packs well with little effort and no filter. */
const EFFORT = 3;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...data: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

export function encodePng({ width, height, pixels }: Picture): Uint8Array {
  const stride = 4 * width;
  // Each row starts with the number of its filter, and 0 is none.
  const rows = Buffer.alloc(height * (1 + stride));
  for (let y = 0; y < height; y++) pixels.copy(rows, y * (1 + stride) + 1, y * stride, (y + 1) * stride);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", uint32(width), uint32(height), FORMAT),
    chunk("IDAT", deflateSync(rows, { level: EFFORT })),
    chunk("IEND"),
  ]);
}
