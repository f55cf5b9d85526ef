// Builds the map into the folder given, by default the one that the server serves.
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";

const root = resolve(import.meta.dirname, "..");
const outdir = resolve(process.argv[2] ?? join(root, "../vtt_bridge/static"));
const copy = (from, to) => cpSync(join(root, from), join(outdir, to), { recursive: true });

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: { table: "src/table/main.ts", page: "src/table/page.css" },
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  legalComments: "none",
  metafile: true,
});

for (const file of ["index.html", "favicon.svg"]) copy(`src/table/${file}`, file);
// Every icon, since a catalog pack may name any of them.
copy("node_modules/lucide-static/icons", "icons");
copy("node_modules/lucide-static/LICENSE", "icons/LICENSE");

const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [],
);
for (const name of new Set(bundled)) {
  copy(`node_modules/${name}/LICENSE`, `licenses/${name}.txt`);
}
