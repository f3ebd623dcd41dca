// Text is always styled in colour, and whoever writes it out strips it where it is not wanted.
// So no meaning may rest on colour alone.
import { stripVTControlCharacters } from "node:util";

export type Style = (text: string) => string;

const styled =
  (codes: string): Style =>
  (text) =>
    `\x1b[${codes}m${text}\x1b[0m`;

export const bold = styled("1");
export const faint = styled("2");
export const good = styled("1;32");
export const bad = styled("1;31");
export const notice = styled("1;33");
export const warning = styled("33");
export const failure = styled("31");
export const accent = styled("1;36");
export const blackOnWhite = styled("30;107");
export const whiteOnBlack = styled("1;97;40");

export function plain(text: string): string {
  return text.includes("\x1b") ? stripVTControlCharacters(text) : text;
}

/** The text with its colour, if this stream shows colour. */
export function suitedTo(stream: NodeJS.WriteStream, text: string): string {
  return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? text : plain(text);
}
