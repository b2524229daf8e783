// Run under Node: `bundle_stylesheet.ts MODULES` reads esbuild's options, and the folders that it may
// take files from, as JSON. It prints esbuild's errors, which its command line gives only as prose.

import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, extname, join, sep } from "node:path";
import { text } from "node:stream/consumers";
import type { BuildOptions, OnLoadArgs, Plugin } from "esbuild";

const esbuild: typeof import("esbuild") = createRequire(import.meta.url)(
  join(process.argv[2], "esbuild"),
);

const { options, folders }: { options: BuildOptions; folders: string[] } = JSON.parse(
  await text(process.stdin),
);

/**
 * Whatever esbuild loads gets published, and by default it loads text and other kinds of file too.
 */
function refuseUnlessAllowed({ path }: OnLoadArgs) {
  const file = realpathSync.native(path);
  if (!options.loader?.[extname(file)]) {
    return { errors: [{ text: `${basename(file)} is not a font, a picture or a .css file` }] };
  }
  if (!folders.some((folder) => file.startsWith(join(folder, sep)))) {
    return { errors: [{ text: `${file} is outside the site’s folder, so use a copy inside it` }] };
  }
  return undefined;
}

const allowedFiles: Plugin = {
  name: "allowed-files",
  setup: (build) => build.onLoad({ filter: /./, namespace: "file" }, refuseUnlessAllowed),
};

const { errors } = await esbuild.build({ ...options, plugins: [allowedFiles] }).catch((failure) => {
  if (!failure.errors) throw failure;
  return failure;
});
process.stdout.write(JSON.stringify(errors));
