// Writes src/client/protocol.ts from schemas/, the one definition of the protocol.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { compile } from "json-schema-to-typescript";

const root = resolve(import.meta.dirname, "..");
const schemas = join(root, "../schemas");

const record = (properties, title) => ({
  title,
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

function command(file) {
  const path = `commands/${file}`;
  const { $defs } = JSON.parse(readFileSync(join(schemas, path), "utf8"));
  const reply = $defs?.reply ? { $ref: `${path}#/$defs/reply` } : { tsType: "object" };
  return [basename(file, ".json"), record({ payload: { $ref: path }, reply })];
}

const commands = Object.fromEntries(readdirSync(join(schemas, "commands")).map(command));
const protocol = {
  commands: record(commands, "Commands"),
  update: { $ref: "update.json" },
  reply: { $ref: "reply.json" },
};

const types = await compile(record(protocol, "Protocol"), "Protocol", {
  cwd: schemas,
  bannerComment: "// Generated from schemas/ by `npm run check`. Do not edit.",
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
});
writeFileSync(join(root, "src/client/protocol.ts"), types);
