// Vitest reaches every export through a getter, which doubles the time of a simulated battle. No export of src/shared
// ever changes, so this puts each in its getter's place.
for (const exports of Object.values(
  import.meta.glob<object>(['../../src/shared/**/*.ts', '!**/cards/{pdf,output}/**'], {
    eager: true,
  }),
)) {
  for (const [name, value] of Object.entries(exports)) Object.defineProperty(exports, name, { value })
}
