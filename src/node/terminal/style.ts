// Text is always styled in colour, and whoever writes it out strips it where it is not wanted.
// So no meaning may rest on colour alone.
import { stripVTControlCharacters, styleText } from "node:util";

export type Style = (text: string) => string;

const styled =
  (...formats: Extract<Parameters<typeof styleText>[0], string>[]): Style =>
  (text) =>
    styleText(formats, text, { validateStream: false });

export const bold = styled("bold");
export const faint = styled("dim");
export const good = styled("bold", "green");
export const bad = styled("bold", "red");
export const notice = styled("bold", "yellow");
export const warning = styled("yellow");
export const failure = styled("red");
export const accent = styled("bold", "cyan");
export const blackOnWhite = styled("black", "bgWhiteBright");
export const whiteOnBlack = styled("bold", "whiteBright", "bgBlack");

export function plain(text: string): string {
  return text.includes("\x1b") ? stripVTControlCharacters(text) : text;
}

/** The text with its colour, if this stream shows colour. */
export function suitedTo(stream: NodeJS.WriteStream, text: string): string {
  return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? text : plain(text);
}
