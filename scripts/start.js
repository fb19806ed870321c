import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildAll } from "./build/all.js";
import { serve } from "./serve.js";
import { SetupError, main, root } from "./setup/shell.js";

await main(async () => {
  const { values } = parseArgs({ options: { host: { type: "boolean" }, port: { type: "string" } } });
  // npm keeps the flag of `npm start --host` for itself, and passes it on this way.
  const isShared = values.host || process.env.npm_config_host === "true";
  const host = isShared ? "0.0.0.0" : "127.0.0.1";
  const asked = values.port ?? process.env.PORT;
  await buildAll();

  const site = join(root, "dist/site");
  const { url, port } = await serve(site, { host, port: Number(asked ?? 8016) }).catch((error) => {
    if (asked) throw new SetupError(`Port ${asked} cannot be used: ${error.message}`);
    return serve(site, { host });
  });
  console.log(`Hexadoku validator: ${url}`);
  for (const network of isShared ? Object.values(networkInterfaces()).flat() : []) {
    if (network?.family === "IPv4" && !network.internal)
      console.log(`On your network:    http://${network.address}:${port}/`);
  }
});
