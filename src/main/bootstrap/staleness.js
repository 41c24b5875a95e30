import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

const SOURCE_FOLDERS = ['src', 'resources', 'docs/rules']
const SOURCE_FILES = ['package.json', 'package-lock.json', 'electron.vite.config.ts']
/** The build writes this last, so a build that failed half way is not taken for a whole one. */
const LAST_BUILT = 'out/renderer/index.html'

/**
 * @param {string} root
 * @returns {boolean}
 */
export function needsInstall(root) {
  const { dependencies, devDependencies } = manifest(root)
  return Object.entries({ ...dependencies, ...devDependencies }).some(
    ([name, version]) => manifest(join(root, 'node_modules', name)).version !== version,
  )
}

/**
 * @param {string} root
 * @returns {boolean}
 */
export function needsBuild(root) {
  const built = modifiedMs(join(root, LAST_BUILT))
  // Folders count too: deleting a file changes nothing else.
  const sources = SOURCE_FOLDERS.flatMap((folder) => [
    folder,
    ...readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((path) =>
      join(folder, path),
    ),
  ])
  return [...SOURCE_FILES, ...sources]
    .filter((path) => !path.endsWith('.tsbuildinfo'))
    .some((path) => modifiedMs(join(root, path)) > built)
}

/**
 * @param {string} folder
 * @returns {{ version?: string, dependencies?: Record<string, string>, devDependencies?: Record<string, string> }}
 */
function manifest(folder) {
  const path = join(folder, 'package.json')
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {}
}

/**
 * @param {string} path
 * @returns {number}
 */
function modifiedMs(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
}
