// Terminal text styles. Text is always coloured, and the colour is stripped on output where it is unwanted, so no
// meaning may depend on colour alone.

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

/** Strips the colour from `text`, unless the stream shows colour. */
export function suitedTo(stream: NodeJS.WriteStream, text: string): string {
  return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? text : plain(text);
}
