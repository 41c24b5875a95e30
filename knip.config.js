// knip runs twice. The first run finds exports that nothing imports, not even a test. The second, with
// --production, finds what only tests use. It allows an export that its own file uses, since the product runs
// that code and a test may check it by worked values. Anything else needs `@internal` and the reason.
export default ({ production }) => ({
  entry: [
    'src/main/{index,preload}.ts!',
    'src/main/bootstrap/index.js!',
    'src/main/cli/{index,matchup-worker}.ts!',
    'src/renderer/main.ts!',
    'src/renderer/workers/*.ts!',
    'test/**/*.{ts,js}',
  ],
  project: ['src/**/*.{ts,js,vue}!'],
  include: ['files', 'exports', 'types', 'nsExports', 'nsTypes', 'duplicates'],
  ignoreExportsUsedInFile: Boolean(production),
})
