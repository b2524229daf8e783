// Prints, as JSON, every `say` call that an entry script can reach. See message_calls.py.

import { readFileSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { parse } from "acorn";
import { transformSync } from "esbuild";

function* walk(node) {
  if (node.type) yield node;
  for (const child of Object.values(node)) {
    if (child && typeof child === "object") yield* walk(child);
  }
}

function keysOf(node) {
  if (node.type === "Literal") return [node.value];
  if (node.type === "TemplateLiteral") return [`${node.quasis[0].value.cooked}*`];
  if (node.type === "ConditionalExpression")
    return [node.consequent, node.alternate].flatMap(keysOf);
  return ["*"];
}

function factsOf(node) {
  if (!node) return [];
  if (node.type !== "ObjectExpression") return ["*"];
  return node.properties.map(({ key, computed }) => (!computed && key?.name) || "*");
}

const files = new Set([resolve(process.argv[2])]);
const calls = [];
for (const file of files) {
  const { code } = transformSync(readFileSync(file, "utf8"), { loader: extname(file).slice(1) });
  for (const node of walk(parse(code, { ecmaVersion: "latest", sourceType: "module" }))) {
    if (node.source?.value?.startsWith(".")) files.add(resolve(dirname(file), node.source.value));
    if (node.callee?.name !== "say") continue;
    const [key, facts] = node.arguments;
    calls.push([file, keysOf(key), factsOf(facts)]);
  }
}
console.log(JSON.stringify(calls));
