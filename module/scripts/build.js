// Builds the map and the Foundry module into the folder given, by default the one that the server serves.
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";

const root = resolve(import.meta.dirname, "..");
const outdir = resolve(process.argv[2] ?? join(root, "../vtt_bridge/static"));
const copy = (from, to) => cpSync(join(root, from), join(outdir, to), { recursive: true });

/** Bundles into `folder`, with the licence of each package that went in. */
async function bundle(folder, entryPoints) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints,
    outdir: join(outdir, folder),
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    legalComments: "none",
    metafile: true,
  });
  const bundled = Object.keys(metafile.inputs).flatMap(
    (path) => path.match(/^node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [],
  );
  for (const name of new Set([...bundled, "lucide-static"])) {
    copy(`node_modules/${name}/LICENSE`, join(folder, `licenses/${name}.txt`));
  }
}

await bundle(".", { table: "src/table/main.ts", page: "src/table/page.css" });
for (const file of ["index.html", "favicon.svg"]) copy(`src/table/${file}`, file);
// Every icon, since a catalog pack may name any of them.
copy("node_modules/lucide-static/icons", "icons");

// The server adds the version, its own address and the icons that its catalog needs.
await bundle("foundry", { main: "src/foundry/main.ts", styles: "src/foundry/main.css" });
copy("module.json", "foundry/module.json");
copy("lang", "foundry/lang");
