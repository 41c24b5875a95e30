import { FRESH_SEEDS } from '@shared/generator/choosing'

export function randomSeed(): number {
  return Math.floor(Math.random() * FRESH_SEEDS)
}
