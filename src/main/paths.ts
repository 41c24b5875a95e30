import { join, resolve } from 'node:path'

/** Source and build agree on this: src/main and out/main are equally deep. */
export const PACKAGE_ROOT = resolve(import.meta.dirname, '../..')

export const RENDERER_FOLDER = join(PACKAGE_ROOT, 'out/renderer')
export const PRELOAD_SCRIPT = join(PACKAGE_ROOT, 'out/preload/preload.cjs')
export const MATCHUP_SCRIPT = join(PACKAGE_ROOT, 'out/main/matchup-worker.js')
export const ICON = join(PACKAGE_ROOT, 'resources/icon.png')
