import { defineConfig } from "vite";
import { solvers } from "word-ladder";

export default defineConfig({
  root: "site",
  // Relative addresses, so that the site works in any folder of any host.
  base: "./",
  define: { REGISTRY: JSON.stringify(await solvers()) },
  build: {
    outDir: "../../../target/web/site",
    emptyOutDir: true,
    // The page's content security policy allows no data: address.
    assetsInlineLimit: 0,
    license: { fileName: "LICENCES.txt" },
  },
  plugins: [
    {
      // The development server writes styles into the page, which the policy forbids.
      name: "no-policy-in-development",
      apply: "serve",
      transformIndexHtml: (page) => page.replace(/<meta http-equiv="Content-Security-Policy".*/, ""),
    },
  ],
  worker: { format: "es" },
});
