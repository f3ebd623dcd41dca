// `dicelab list`: prints the bundled scenarios and each game's catalogues, or the source of one entry.

import { readFileSync } from "node:fs";
import type { Catalogue } from "../engine/contract/game.ts";
import { GAMES } from "../games/index.ts";
import { InputError } from "../lib/base/errors.ts";
import { didYouMean, folded, jsonLine, listed, quoted } from "../lib/base/words.ts";
import { childOf } from "../lib/schema/tree.ts";
import { bundledNames, bundledPath, readSource } from "../node/system/scenario-file.ts";
import { program } from "../node/system/shell.ts";
import { bold, faint } from "../node/terminal/style.ts";
import { print, table } from "./output.ts";

function scenarios(): Catalogue {
  const description = (name: string): string => {
    const node = childOf(readSource(bundledPath(name)).tree, "description");
    return node?.kind === "text" ? node.text : "";
  };
  return {
    topic: "scenarios",
    title: "Bundled scenarios",
    header: ["Name", "Question"],
    rows: () => bundledNames().map((name) => [name, description(name)]),
    sources: new Map(bundledNames().map((name) => [name, readFileSync(bundledPath(name), "utf8")])),
  };
}

/** `words` may name a topic, an entry whose source is wanted, or both. */
export async function list(words: readonly string[], json = false): Promise<void> {
  const all = [scenarios(), ...(await Promise.all(GAMES.map((game) => game.catalogues()))).flat()];
  const topic = all.filter((catalogue) => folded(catalogue.topic) === folded(words[0] ?? ""));
  const shown = topic.length > 0 ? topic : all;
  const wanted = words.slice(topic.length).join(" ");
  if (wanted) {
    const sources = shown.flatMap((catalogue) => [...(catalogue.sources ?? [])]);
    const [name, source] = sources.find(([own]) => folded(own) === folded(wanted)) ?? [];
    if (source !== undefined) return print([json ? jsonLine({ name, source }) : source.trimEnd()]);
    const topics = all.map((catalogue) => catalogue.topic);
    const hint = didYouMean(wanted, [...topics, ...sources.map(([own]) => own)]);
    throw new InputError(
      `list: nothing is called ${quoted(wanted)}${hint || `; try ${listed(topics, "or")}, or the name of one of their entries`}`,
    );
  }
  if (json) {
    const entries = ({ header, rows }: Catalogue): object[] =>
      rows().map((row) => Object.fromEntries(header.map((key, i) => [folded(key), row[i]])));
    return print([jsonLine(Object.fromEntries(shown.map((catalogue) => [catalogue.topic, entries(catalogue)])))]);
  }
  print([
    ...shown.flatMap(({ title, header, rows }) => [bold(title), ...table(header, rows()), ""]),
    faint(`"${program()} list NAME" prints the source of a scenario, preset or strategy, to start your own from.`),
  ]);
}
