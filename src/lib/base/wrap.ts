// The one way to break text into lines, whether it is measured in a terminal's columns or in a chart's pixels.

export interface Wrapping {
  width: number;
  measure: (line: string) => number;
  /** What stands between two words on a line. Default: a space. */
  gap?: string;
  /** The last line allowed takes all the words that are left. */
  mostLines?: number;
  /** What a word becomes at the start of a line: indented, say, or cut into several lines if it is too long. */
  begin?: (word: string, row: number) => string[];
}

/** As many whole words to a line as fit. */
export function wrap(words: readonly string[], wrapping: Wrapping): string[] {
  const { width, measure, gap = " ", mostLines = Infinity, begin = (word) => [word] } = wrapping;
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)}${gap}${word}`;
    const joins = lines.length >= mostLines || (lines.length > 0 && measure(longer) <= width);
    if (joins) lines[lines.length - 1] = longer;
    else for (const line of begin(word, lines.length)) lines.push(line);
  }
  return lines;
}
