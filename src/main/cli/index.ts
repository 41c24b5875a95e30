#!/usr/bin/env node
import { Command, CommanderError } from 'commander'
import { description, version } from '../../../package.json'
import { print, printNote } from './output'

const EXIT_UNUSABLE_INPUT = 2

const COMMANDS = new Map<string, () => Promise<(program: Command) => void>>([
  ['stats', async () => (await import('./stats')).addStats],
  ['cards', async () => (await import('./cards')).addCards],
  ['import', async () => (await import('./import')).addImport],
  ['trip', async () => (await import('./trip')).addTrip],
  ['shot', async () => (await import('./shot')).addShot],
  ['generate', async () => (await import('./generate')).addGenerate],
  ['encounter', async () => (await import('./encounter')).addEncounter],
  ['matchup', async () => (await import('./matchup')).addMatchup],
])

const program = new Command('fleetwright')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .configureOutput({ writeOut: print, outputError: () => undefined })
  .exitOverride()

// Loading code is much of a short command's time, so one that is named is loaded alone.
const named = COMMANDS.get(process.argv[2] ?? '')
const wanted = named ? [named] : [async () => (await import('./open')).addOpen, ...COMMANDS.values()]
for (const add of await Promise.all(wanted.map((load) => load()))) add(program)

function report(error: Error): void {
  // Commander ends --help and --version by throwing, and a reader such as `head` may leave early.
  if (error instanceof CommanderError && error.exitCode === 0) return
  if ('code' in error && error.code === 'EPIPE') return
  printNote(`fleetwright: ${error.message.replace(/^error: /, '')}`)
  process.exitCode = EXIT_UNUSABLE_INPUT
}

process.stdout.on('error', report)
await program.parseAsync().catch(report)
