// Turns a bet, as a player might type it, into sentences of the strategies' grammar. The rows then show what was understood.

import { sentencesIn } from "../../strategy/sentence.ts";

/** Other ways to say the grammar's words. */
const REWORDINGS: [RegExp, string][] = [
  [/\$?(\d+) (?:bucks|dollars)\b/g, "$$$1"],
  [/\bw\/ ?/g, "with "],
  [/\bpass line\b/g, "pass"],
  [/,? (?:but |and )?skip(?:ping)? the point/g, ", but not on the point"],
  [/,? (?:and )?press it\b/g, ", press"],
  [/\bafter (?:each|every) (win|loss)\b/g, "after a $1"],
  [/, (?:go )?back to (\$\d+) after a (win|loss)\b/g, ", after a $2 go to $1"],
  [/^(?:the )?(\d+ and \d+) for \$?/, "place $1 $$"],
  // The amount may come before the bet.
  [/^(\$[\d.]+(?: each)?) (?:on )?(?:the )?(.+?)(?=,| (?:with|when|while|after|on|but|press)\b|$)/, "$2 $1"],
  [/^(\d+ and \d+) /, "place $1 "],
];

const MULTIPLES: Record<string, string> = { single: "1x", double: "2x", triple: "3x", full: "max", max: "max" };
const WITH_ODDS =
  /^((don['’]?t[ -])?(pass|come)\b.*?),? (?:with|and) (?:(single|double|triple|full|max|\d+x) )?(?:lay )?odds\b(.*)/;

export function sentencesTyped(typed: string): string[] {
  return sentencesIn(typed.trim().toLowerCase())
    .filter(Boolean)
    .flatMap((sentence) => {
      const text = REWORDINGS.reduce((own, [pattern, words]) => own.replace(pattern, words), sentence);
      const [, before, dont, line, multiple = "", after] = WITH_ODDS.exec(text) ?? [];
      return before
        ? [before + after, `odds ${dont ? "dont-" : ""}${line} ${MULTIPLES[multiple] ?? multiple}`.trim()]
        : text;
    });
}
