// `dicelab init`: copies a bundled scenario, for the user to edit.

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { causeOf, codeOf, InputError } from "../lib/base/errors.ts";
import { didYouMean, listed, printable, quoted } from "../lib/base/words.ts";
import { bundled } from "../node/system/files.ts";
import { bundledNames, bundledPath } from "../node/system/scenario-file.ts";
import { program, shellWord } from "../node/system/shell.ts";
import { print } from "./output.ts";

const SCHEMA = "scenario.schema.json";

/** The schema's location for `file`: a relative path if it is nearby, so that the project can move; else a file URL. */
function schemaFrom(file: string): string {
  const schema = bundled("scenarios", SCHEMA);
  const path = relative(dirname(resolve(file)), schema)
    .split(sep)
    .join("/");
  return /^(\.\.\/){3}|:/.test(path) ? pathToFileURL(schema).href : `./${path}`;
}

export function init(typed: string, into?: string): void {
  const names = bundledNames();
  const name = typed.toLowerCase().replace(/\.yaml$/, "");
  if (!names.includes(name)) {
    throw new InputError(
      `init: no bundled scenario is called ${quoted(typed)}${didYouMean(name, names) || `; they are ${listed(names)}`}`,
    );
  }
  const file = into ?? `${name}.yaml`;
  if (/\.jsonc?$/i.test(file)) throw new InputError(`${file}: the bundled scenarios are YAML; name a .yaml file`);
  try {
    writeFileSync(
      file,
      readFileSync(bundledPath(name), "utf8").replace(`./${SCHEMA}`, () => schemaFrom(file)),
      { flag: "wx" },
    );
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw new InputError(`${file}: cannot be written: ${causeOf(error)}`);
    throw new InputError(
      `${file}: already exists, and is left as it is; name another file: ${program()} init ${name} FILE`,
    );
  }
  print([printable(`Wrote ${file}. Edit it, then: ${program()} run ${shellWord(file)}`)]);
}
