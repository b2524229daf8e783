// Run under Node: `bundle_stylesheet.js MODULES` reads esbuild's options, and the folders that it may
// take files from, as JSON. It prints esbuild's errors, which its command line gives only as prose.

import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, extname, join, sep } from "node:path";
import { text } from "node:stream/consumers";

/** @type {typeof import("esbuild")} */
const esbuild = createRequire(import.meta.url)(join(process.argv[2], "esbuild"));

/** @type {{options: import("esbuild").BuildOptions, folders: string[]}} */
const { options, folders } = JSON.parse(await text(process.stdin));

/**
 * Whatever esbuild loads gets published, and by default it loads text and other kinds of file too.
 * @param {import("esbuild").OnLoadArgs} file
 */
function refuseUnlessAllowed({ path }) {
  const file = realpathSync.native(path);
  if (!options.loader?.[extname(file)]) {
    return { errors: [{ text: `${basename(file)} is not a font, a picture or a .css file` }] };
  }
  if (!folders.some((folder) => file.startsWith(join(folder, sep)))) {
    return { errors: [{ text: `${file} is outside the site’s folder, so use a copy inside it` }] };
  }
  return undefined;
}

/** @type {import("esbuild").Plugin} */
const allowedFiles = {
  name: "allowed-files",
  setup: (build) => build.onLoad({ filter: /./, namespace: "file" }, refuseUnlessAllowed),
};

const { errors } = await esbuild.build({ ...options, plugins: [allowedFiles] }).catch((failure) => {
  if (!failure.errors) throw failure;
  return failure;
});
process.stdout.write(JSON.stringify(errors));
