import { homedir } from 'node:os'
import { join } from 'node:path'
import which from 'which'

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium', 'chromium-browser']

/** The Chromium, Chrome or Edge to test in. One that is asked for is never swapped for another. */
export function findBrowser() {
  return (
    process.env.FLEETWRIGHT_BROWSER ||
    [...COMMANDS, ...installPlaces()].map((name) => which.sync(name, { nothrow: true })).find(Boolean) ||
    undefined
  )
}

function installPlaces() {
  switch (process.platform) {
    case 'darwin':
      return within(
        ['/Applications', join(homedir(), 'Applications')],
        ['Google Chrome', 'Microsoft Edge', 'Chromium'].map((name) => `${name}.app/Contents/MacOS/${name}`),
      )
    case 'win32':
      return within(
        ['ProgramFiles', 'ProgramFiles(x86)', 'LocalAppData'].flatMap((name) => process.env[name] ?? []),
        [
          'Google/Chrome/Application/chrome.exe',
          'Microsoft/Edge/Application/msedge.exe',
          'Chromium/Application/chrome.exe',
        ],
      )
    default:
      return within(['/opt'], ['google/chrome/chrome', 'microsoft/msedge/msedge'])
  }
}

function within(folders: readonly string[], programs: readonly string[]) {
  return programs.flatMap((program) => folders.map((folder) => join(folder, program)))
}
