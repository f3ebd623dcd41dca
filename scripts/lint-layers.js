// The lint rule dicelab/layers. .oxlintrc.json lists the layers: each imports only from those before it.
import { dirname, join, relative, resolve, sep } from "node:path";

const ROOT = join(import.meta.dirname, "..");
const fromRoot = (path) => relative(ROOT, path).split(sep).join("/");

const gameOf = (path) => /^src\/games\/([^/]+)\//.exec(path)?.[1];

/** The layer with the longest folder that contains `path`. In a layer's folders, * stands for any game. */
function layerOf(path, layers) {
  const general = `${gameOf(path) ? path.replace(/^src\/games\/[^/]+/, "src/games/*") : path}/`;
  const fitting = layers.flatMap((folders, index) =>
    folders.filter((folder) => general.startsWith(`${folder}/`)).map((folder) => ({ folder, index })),
  );
  return fitting.sort((a, b) => b.folder.length - a.folder.length)[0];
}

function faultOf(from, to, { layers, lists }) {
  const [own, other] = [from, to].map((path) => layerOf(path, layers));
  if (!own || !other) return `${own ? to : from} is in no layer; add its folder to .oxlintrc.json`;
  if (other.index > own.index) return `${own.folder} cannot import from ${other.folder}, which is a later layer`;
  if (!gameOf(to) || gameOf(to) === gameOf(from) || lists.includes(from)) return undefined;
  return "only a game's own code, and the lists of games, import from its folder";
}

const layers = {
  meta: { schema: [{ type: "object" }] },
  create(context) {
    const check = ({ source }) => {
      if (typeof source?.value !== "string" || !source.value.startsWith(".")) return;
      const to = fromRoot(resolve(dirname(context.filename), source.value));
      const message = faultOf(fromRoot(context.filename), to, context.options[0]);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default { meta: { name: "dicelab" }, rules: { layers } };
