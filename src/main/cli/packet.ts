// An encounter's packet for the cards command, with odds fought for the GM's page.
import { packetOf, type FoughtOdds } from '@shared/cards/packet/packet'
import {
  packetTitle,
  pagesOfPacket,
  shipsInPacket,
  type PacketOptions,
} from '@shared/cards/packet/packet-pages'
import { matchupOfEncounter } from '@shared/encounter/staging'
import { matchupOddsOf } from '@shared/simulation/odds'
import type { EncounterInput } from './input'
import { tallyOnThreads } from './matchup-threads'
import { orExit } from './or-exit'
import { printNote } from './output'
import type { Printout } from './render-cards'

/** That of the matchup command, so that it gives the same odds for as many runs. */
const SEED = 1
/** A battle takes longer the more ships are in it, so a large one is fought less often. */
const RUNS = { most: 400, least: 20, timesShips: 3600 }

async function oddsOf({ encounter, rules }: EncounterInput): Promise<FoughtOdds | undefined> {
  const found = matchupOfEncounter(encounter, SEED, rules)
  if (!found.ok) {
    printNote(`The GM’s page has no odds. ${found.message}`)
    return undefined
  }
  const matchup = found.value
  const tens = Math.round(RUNS.timesShips / matchup.setup.ships.length / 10)
  const runs = Math.min(Math.max(tens * 10, RUNS.least), RUNS.most)
  return { matchup, odds: matchupOddsOf(matchup, await tallyOnThreads(matchup, runs)) }
}

export async function printoutOfEncounter(input: EncounterInput, options: PacketOptions): Promise<Printout> {
  const { audience, paper } = options
  const packet = orExit(packetOf(input.encounter, input.rules))
  const odds = audience === 'gm' ? await oddsOf(input) : undefined
  return {
    title: packetTitle(packet, audience),
    paper,
    pages: pagesOfPacket({ ...packet, odds }, options),
    subjects: shipsInPacket(packet, audience),
  }
}
