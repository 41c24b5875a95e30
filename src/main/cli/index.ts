#!/usr/bin/env node
import { Command, CommanderError } from 'commander'
import { description, version } from '../../../package.json'
import { addCards } from './cards'
import { addGenerate } from './generate'
import { addImport } from './import'
import { addMatchup } from './matchup'
import { addOpen } from './open'
import { print, printNote } from './output'
import { addShot } from './shot'
import { addStats } from './stats'
import { addTrip } from './trip'

const EXIT_UNUSABLE_INPUT = 2

const program = new Command('fleetwright')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .configureOutput({ writeOut: print, outputError: () => undefined })
  .exitOverride()

addOpen(program)
addStats(program)
addCards(program)
addImport(program)
addTrip(program)
addShot(program)
addGenerate(program)
addMatchup(program)

function report(error: Error): void {
  // Commander ends --help and --version by throwing, and a reader such as `head` may leave early.
  if (error instanceof CommanderError && error.exitCode === 0) return
  if ('code' in error && error.code === 'EPIPE') return
  printNote(`fleetwright: ${error.message.replace(/^error: /, '')}`)
  process.exitCode = EXIT_UNUSABLE_INPUT
}

process.stdout.on('error', report)
await program.parseAsync().catch(report)
