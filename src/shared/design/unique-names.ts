// Names and ids that nothing else has taken.
import { TEXT_LIMITS } from './design'

/** Each call writes the next number, passing over what is taken. */
export function numbering(taken: Iterable<string>, write: (number: number) => string): () => string {
  const used = new Set(taken)
  let number = 0
  return () => {
    while (used.has(write(++number)));
    return write(number)
  }
}

export function idMaker(taken: Iterable<string>): () => string {
  return numbering(taken, (number) => `ship-${number}`)
}

/** "Gannet", then "Gannet 2" if that is taken. */
export function freeName(wanted: string, taken: Iterable<string>): string {
  return numbering(taken, (number) => (number === 1 ? wanted : withSuffix(wanted, ` ${number}`)))()
}

export function withSuffix(name: string, suffix: string): string {
  return name.slice(0, TEXT_LIMITS.name - suffix.length).replace(/\p{Cs}$/u, '') + suffix
}
