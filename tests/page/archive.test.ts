import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { measure, pack, unpack } from "../../site/memory_match_site/web/scripts/backup/archive.ts";

const archive = {
  text: '{"name":"Zoë"}',
  media: new Map([
    ["0123456789abcdef", { type: "image/png", bytes: new Uint8Array([1, 2, 3]).buffer }],
    ["50123456789abcde", { type: "audio/wav", bytes: new Uint8Array([4, 5]).buffer }],
  ]),
};
const zip = pack(archive);

test("a zip gives back its text and media, even if it was unpacked and zipped again", () => {
  assert.deepEqual(unpack(zip), archive);
  const again = zipSync({ folder: { ...unzipSync(zip), ".DS_Store": strToU8("other") } });
  assert.deepEqual(unpack(again), archive);
});

test("the sample opens", () => {
  const sample = (name: string) => readFileSync(`tests/engine/samples/${name}`);
  const opened = unpack(new Uint8Array(sample("backup-1.zip")));
  assert.ok(opened !== "damaged");
  assert.equal(opened.text, sample("backup-1.json").toString().trim());
  assert.deepEqual([...opened.media.keys()], [...archive.media.keys()]);
});

test("no changed byte gives other contents", () => {
  for (const place of zip.keys()) {
    const changed = zip.with(place, zip[place] ^ 1);
    const opened = typeof measure(changed) === "string" ? "damaged" : unpack(changed);
    if (opened !== "damaged") assert.deepEqual(opened, archive);
  }
});

test("a zip that is cut short, or lacks a file, is damaged", () => {
  assert.equal(measure(zip.slice(0, -30)), "damaged");
  const { "0123456789abcdef.png": _, ...rest } = unzipSync(zip);
  assert.equal(unpack(zipSync(rest)), "damaged");
});

test("a zip is measured as it would unpack, and another program's is foreign", () => {
  const large = zipSync({
    "memory-match.json": new Uint8Array(10 ** 6),
    other: new Uint8Array(99),
  });
  assert.deepEqual(measure(large), { size: 10 ** 6 + 99, text_size: 10 ** 6 });
  assert.equal(measure(zipSync({ "word/document.xml": strToU8("<a/>") })), "foreign");
});
