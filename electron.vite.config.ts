import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'

export const alias = {
  '@shared': resolve('src/shared'),
  '@renderer': resolve('src/renderer'),
  '@main': resolve('src/main'),
  '@resources': resolve('resources'),
  // The package's default entry is UMD, whose inner requires a bundler cannot follow.
  'jsonc-parser': resolve('node_modules/jsonc-parser/lib/esm/main.js'),
}

/** The command line reads the window's copies, which have the same names. */
const withoutFonts: Plugin = {
  name: 'without-fonts',
  generateBundle(_, files) {
    for (const name of Object.keys(files)) if (/\.woff2?$/.test(name)) Reflect.deleteProperty(files, name)
  },
}

/** pdfkit imports the whole of fontkit, with every format and script. We register only those that we use. */
const fontkitCore: Plugin = {
  name: 'fontkit-core',
  enforce: 'pre',
  resolveId(id, importer) {
    return id === 'fontkit' ? this.resolve('fontkit/core', importer) : null
  },
}

export default defineConfig({
  main: {
    plugins: [fontkitCore, withoutFonts],
    // fontkit's Unicode tables, which for Node are read from a file that a bundle would leave behind.
    resolve: {
      alias: { ...alias, '#binary-trie': resolve('node_modules/unicode-properties/binaryTrie.browser.js') },
    },
    build: {
      target: 'node20.19',
      // A command spends much of its time reading its own code.
      minify: true,
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli/index.ts',
          'matchup-worker': 'src/main/cli/matchup-worker.ts',
        },
        // src/main/paths.ts finds the package from its own place, whichever chunk it lands in.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: { preload: 'src/main/preload.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    plugins: [vue({ features: { optionsAPI: false } }), fontkitCore],
    // Dexie's default build is compiled down for browsers that could not run the rest.
    resolve: { alias: { ...alias, dexie: 'dexie/dist/modern/dexie.min.mjs' } },
    json: { stringify: false },
    worker: { format: 'es' },
    build: { minify: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  },
})
