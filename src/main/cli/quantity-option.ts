import { parseNumber, type Parser, type Wanted } from '@shared/quantities'
import { InvalidArgumentError } from 'commander'

/** Reads a flag's value as the app's fields read it. */
export function quantity(parse: Parser, wanted?: Wanted): (text: string) => number {
  return (text) => {
    const read = parse(text, wanted)
    if (!read.ok) throw new InvalidArgumentError(read.message)
    return read.value
  }
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return quantity(parseNumber, { least, most, whole: true })
}
