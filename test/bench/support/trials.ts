import { tallyOf } from '@shared/simulation/tally'
import { several } from '../../support/battles'
import { matchupBetween } from '../../support/captains'
import { kestrel } from '../../support/ships'

/** Milliseconds of CPU for one battle of so many Kestrels a side, once the code is warm. */
export function timeBattle(ships: number, runs: number) {
  const matchup = matchupBetween(several(ships, kestrel), several(ships, kestrel))
  tallyOf(matchup, runs, runs)
  const before = process.cpuUsage()
  tallyOf(matchup, 0, runs)
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000 / runs
}

/** Megabytes held after so many runs, and again after as many more as `then`. */
export function heapAfter(first: number, then: number, collect: () => void) {
  const matchup = matchupBetween(several(6, kestrel), several(6, kestrel))
  return [first, then].map((runs, at) => {
    const tally = tallyOf(matchup, at * first, runs)
    collect()
    return { runs: tally.runs, megabytes: process.memoryUsage().heapUsed / 1e6 }
  })
}
