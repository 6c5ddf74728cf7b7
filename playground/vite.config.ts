import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { licences } from "./licences";

const built = (path: string) => fileURLToPath(new URL(`../build/${path}`, import.meta.url));

export default defineConfig({
  // So that the site works from any folder of any host.
  base: "./",
  cacheDir: built("vite"),
  resolve: { alias: { beset: built("npm/beset/index.js") } },
  plugins: [
    licences,
    {
      // The page loads a module that holds the lab too.
      name: "leave out the package's own module",
      generateBundle(_, files) {
        for (const name of Object.keys(files)) {
          if (/\/beset-.*\.wasm$/.test(name)) Reflect.deleteProperty(files, name);
        }
      },
    },
  ],
  worker: { format: "es" },
  build: {
    outDir: built("playground"),
    emptyOutDir: true,
    target: "es2022",
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1600,
  },
});
