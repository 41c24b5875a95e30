import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import ts from 'typescript-eslint'

/** A module of src/shared may import only those listed before it. */
const SHARED_LAYERS = [
  'rules',
  'design',
  'flight',
  'gunnery',
  'ship',
  'fleet',
  'battle',
  'generator',
  'simulation',
  'encounter',
  'presentation',
  'drawing',
  'cards',
  'formats',
]
const FEATURES = readdirSync(new URL('src/renderer/features', import.meta.url))

const ban = (regex, message) => ({ regex, message })
const folders = (names) => `^(@shared|@renderer|\\.|(\\.\\./)*\\.\\.)/(${names.join('|')})/`
const restrict = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})

const pure = ban(
  '^(vue|pinia|dexie|electron|chart\\.js|node:|@renderer|@main)|/(renderer|main)/',
  'src/shared is pure: no Vue, storage, Electron or Node.',
)
const noHost = ban('^(electron|node:|@main)|/main/', 'The renderer reaches the host through the bridge.')
const noRenderer = ban('^vue|^@renderer|/renderer/', 'src/main never imports the renderer or Vue.')
const noDexie = ban('^dexie', 'Only storage/ imports Dexie.')
const below = (...names) => ban(folders(names), 'Imports run one way: see docs/architecture.md.')

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended-error'],
  vue.configs['no-layout-rules'],
  { rules: { 'no-undef': 'off', eqeqeq: 'error', 'vue/require-default-prop': 'off' } },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**/*.{ts,vue}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      'max-lines': ['error', { max: 300, skipBlankLines: true }],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },

  restrict(['src/shared/*.ts'], [pure, below(...SHARED_LAYERS)]),
  SHARED_LAYERS.map((layer, index) =>
    restrict([`src/shared/${layer}/**`], [pure, below(...SHARED_LAYERS.slice(index + 1))]),
  ),
  {
    files: ['src/shared/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'The time arrives as an argument.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Dice arrive as an argument.' },
      ],
    },
  },

  restrict(['src/renderer/**'], [noHost, noDexie]),
  FEATURES.map((feature) =>
    restrict(
      [`src/renderer/features/${feature}/**`],
      [
        noHost,
        noDexie,
        below('features', 'storage'),
        ban(`\\.\\./(${FEATURES.join('|')})/`, 'Features never import each other.'),
      ],
    ),
  ),
  restrict(['src/renderer/stores/**'], [noHost, noDexie, below('features', 'components', 'charts')]),
  restrict(['src/renderer/storage/**'], [noHost, below('features', 'stores', 'components', 'host')]),
  restrict(
    ['src/renderer/{components,charts,host}/**'],
    [noHost, noDexie, below('features', 'stores', 'storage')],
  ),
  restrict(['src/main/**'], [noRenderer]),
  restrict(['src/main/cli/**'], [noRenderer, ban('^electron$', 'The command line runs under plain Node.')]),
)
