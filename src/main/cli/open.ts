import { existsSync } from 'node:fs'
import { InvalidArgumentError, type Command } from 'commander'
import { launch, type LaunchOptions } from '../launcher/launch'
import { orExit } from './or-exit'

/** A browser keeps its data by address, so changing this would hide every user's ships. */
const DEFAULT_PORT = 24_816

export function addOpen(program: Command): void {
  program
    .argument('[files...]', 'files to open in the desktop app')
    .option('--browser', 'use the web browser, which keeps ships of its own')
    .option('--port <number>', 'port for the browser; each keeps ships of its own', parsePort, DEFAULT_PORT)
    .option('--no-open', "print the browser's address without opening it")
    .helpCommand(true)
    .action(async (files: string[], options: LaunchOptions) => {
      const missing = files.find((file) => !existsSync(file))
      if (missing !== undefined) program.error(`${missing} is neither a command nor a file. Try --help.`)
      orExit(await launch(files, options))
    })
}

function parsePort(text: string): number {
  const port = Number(text)
  if (Number.isInteger(port) && port >= 1024 && port <= 65_535) return port
  throw new InvalidArgumentError('Use a whole number from 1024 to 65535.')
}
