// Run by the build, under Node: `bundle.ts MODULES SCRIPTS OUT` bundles each entry point, with the
// options for esbuild that it reads from its input.
//
// The game's script is split, so that `import()` loads on use. A page on disk may load only classic
// scripts, so each of esbuild's chunks is rewritten as a CommonJS function, and
// `platform/modules.ts` runs those.

import { createHash } from "node:crypto";
import { readdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import type { BuildOptions } from "esbuild";

const [modules, folder, out] = process.argv.slice(2);
const esbuild: typeof import("esbuild") = createRequire(import.meta.url)(join(modules, "esbuild"));
const { banner, ...options }: BuildOptions = JSON.parse(await text(process.stdin));
const { target, charset, minify } = options;

const unsplit = (await readdir(folder)).filter((name) => /\.ts$/.test(name) && name !== "game.ts");
await esbuild.build({
  ...options,
  banner,
  absWorkingDir: folder,
  entryPoints: [...unsplit, "../styles/*.css"],
  outdir: out,
});

const { metafile, outputFiles } = await esbuild.build({
  ...options,
  absWorkingDir: folder,
  entryPoints: ["game.ts"],
  outdir: ".",
  format: "esm",
  splitting: true,
  metafile: true,
  write: false,
});
const sources = new Map(outputFiles.map((file) => [basename(file.path), file.text]));

// Every start needs what game.ts itself imports with `import()`, which only delays running it.
const first = withImports(["game.js", ...importsOf("game.js", "dynamic-import")]);
const paths: Record<string, string> = {};
for (const [chunk, { entryPoint }] of Object.entries(metafile.outputs)) {
  if (!entryPoint || first.includes(chunk)) continue;
  // A chunk that two features share is in both files, so that each feature takes one request.
  const chunks = withImports([chunk]).filter((each) => !first.includes(each));
  const script = `document.currentScript.gives=${await definitions(chunks)};\n`;
  const name = entryPoint.replace(/\.\w+$/, "").replace(/\W+/g, "-");
  const hash = createHash("sha256").update(script).digest("hex").slice(0, 10);
  paths[`./${chunk}`] = `assets/${name}-${hash}.js`;
  await writeFile(join(out, paths[`./${chunk}`]), script);
}

const contents = `import { runModules } from "./platform/modules.ts";
runModules("./game.js", ${await definitions(first)}, ${JSON.stringify(paths)});`;
await esbuild.build({
  ...options,
  banner,
  stdin: { contents, resolveDir: folder },
  outfile: join(out, "game.js"),
});

function importsOf(chunk: string, kind: "import-statement" | "dynamic-import") {
  const { imports } = metafile.outputs[chunk];
  return imports.filter((each) => each.kind === kind).map(({ path }) => path);
}

/** These chunks, and all that must run before them. */
function withImports(chunks: string[]) {
  const found = new Set(chunks);
  for (const chunk of found) {
    for (const imported of importsOf(chunk, "import-statement")) found.add(imported);
  }
  return [...found];
}

/** The source of an object that has each chunk's function, by the name that others import it by. */
async function definitions(chunks: string[]) {
  const entries = chunks.map(async (chunk) => {
    let source = sources.get(chunk) ?? "";
    for (const later of importsOf(chunk, "dynamic-import")) {
      source = source.replaceAll(`import("./${later}")`, `importModule("./${later}")`);
    }
    const { code } = await esbuild.transform(source, { format: "cjs", target, charset, minify });
    return `"./${chunk}"(module,require,importModule){"use strict";${code}}`;
  });
  return `{${(await Promise.all(entries)).join(",")}}`;
}
