import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { test } from '@playwright/test'
import type { Design } from '@shared/design/design'
import type { Fleet } from '@shared/fleet/fleet'
import { writeDesign } from '@shared/formats/ship-file'
import { writeFleet } from '@shared/formats/fleet-file'

// Playwright forces colour, and Node warns of that on standard error if NO_COLOR is set too.
export const env = { ...process.env, FORCE_COLOR: undefined }

/** Runs the built command line. */
export function fleetwright(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['out/main/cli.js', ...args], {
    env,
    encoding: 'utf8',
    timeout: 80_000,
  })
  return { status, stdout, stderr }
}

let files = 0

/** A path in the test's own folder that nothing has yet. */
export const newPath = (extension: string) => test.info().outputPath(`${++files}${extension}`)

export function fileOf(contents: Design | Fleet | string) {
  const path = newPath('.json')
  const text =
    typeof contents === 'string'
      ? contents
      : 'ships' in contents
        ? writeFleet(contents)
        : writeDesign(contents)
  writeFileSync(path, text)
  return path
}

export const example = (name: string) => `test/fixtures/v1/${name}`
