import { DEFAULT_OPTIONS, type Options } from '@shared/rules/options'
import { listed } from '@shared/words'
import { InvalidArgumentError, Option } from 'commander'

const NAMES = Object.keys(DEFAULT_OPTIONS)

/** `--rule NAME=on|off`, as often as wanted. Its value holds only the options that were named. */
export function ruleOption(): Option {
  return new Option('--rule <NAME=on|off>', `set an option: ${NAMES.join(', ')}`).argParser(withRule)
}

function withRule(text: string, earlier: Partial<Options> = {}): Partial<Options> {
  const [, typed, state] = /^([^=]*)=(on|off)$/.exec(text.toLowerCase()) ?? []
  if (!state) throw new InvalidArgumentError('Write NAME=on or NAME=off.')
  const name = NAMES.find((known) => known.toLowerCase() === typed)
  if (!name) throw new InvalidArgumentError(`The options are ${listed(NAMES)}.`)
  return { ...earlier, [name]: state === 'on' }
}
