// The lint rule dicelab/layers. .oxlintrc.json lists the layers: each imports only from those before it.
import { dirname, join, relative, resolve, sep } from "node:path";

const ROOT = join(import.meta.dirname, "..");
const fromRoot = (path) => relative(ROOT, path).split(sep).join("/");

function faultOf(from, to, { layers, apart }) {
  const [own, other] = [from, to].map((path) => layers.findIndex((layer) => `${path}/`.startsWith(`${layer}/`)));
  if (own < 0 || other < 0) return `${own < 0 ? from : to} is in no layer; add its folder to .oxlintrc.json`;
  if (other > own) return `${layers[own]} cannot import from ${layers[other]}, which is a later layer`;
  const [ownGame, otherGame] = [from, to].map((path) => apart.find((game) => path.includes(`/${game}/`)));
  if (!otherGame || ownGame === otherGame) return undefined;
  if (ownGame) return "one game does not import another";
  // The table of games is a file right beside their folders.
  return apart.some((game) => to.startsWith(`${dirname(from)}/${game}/`))
    ? undefined
    : "only a game's own code, and the table beside its folder, know one game from another";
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
