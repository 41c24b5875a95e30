// The FILE arguments of every command, and the flags that say how to read them.
import { assess } from '@shared/design/assessment'
import { parseFile } from '@shared/formats/any-file'
import { coreRules } from '@shared/rules/core'
import { withOptions, type Options } from '@shared/rules/rules'
import { subjectOfDesign, subjectsOfFleet, type Subject } from '@renderer/cards/subject'
import type { Command } from 'commander'
import { readTextFile } from '../files'
import { orExit } from './or-exit'
import { ruleOption } from './rule-option'

export interface InputOptions {
  readonly rule?: Partial<Options>
}

export function withInputOptions(command: Command): Command {
  return command.addOption(ruleOption())
}

/** Every ship in the files, in order. One unusable file ends the command before it has any output. */
export async function readShips(paths: readonly string[], options: InputOptions): Promise<Subject[]> {
  const ships: Subject[] = []
  for (const path of paths) ships.push(...(await shipsIn(path, options)))
  return ships
}

async function shipsIn(path: string, { rule = {} }: InputOptions): Promise<Subject[]> {
  const rules = withOptions(coreRules, rule)
  const file = parseFile(orExit(await readTextFile(path, path)))
  if (!file.ok) throw new Error(`${path}: ${file.message}`)
  return file.value.kind === 'fleet'
    ? subjectsOfFleet(file.value.fleet, rules)
    : [subjectOfDesign(assess(file.value.design, rules))]
}
