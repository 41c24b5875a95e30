// `npm run fit`: fits the battle value's weights to simulated fights, writes them, and scores them on other designs.
import { writeFileSync } from 'node:fs'
import { weighedValueOf } from '@shared/fleet/battle-value'
import { fightingTraitsOf } from '@shared/fleet/fighting-traits'
import { valueOfShip } from '@shared/fleet/totals'
import { ratioOf, sampleOf, type Draw, type DrawnShip, type Sample } from './contests'
import { fittedWeights } from './weights'

const WEIGHTS_FILE = 'resources/battle-value.json'
const LEAD = { least: 1.8, most: 4 }

const DUELS: Draw = {
  tl: [9, 11],
  sm: [5, 10],
  armedOnly: true,
  mostHpLost: 0,
  shipsASide: [1, 1],
  contests: 10_000,
}
const GROUPS: Draw = { ...DUELS, shipsASide: [1, 6], contests: 8000 }

/** Only armed ships are fitted, since how they compare is all that the weights say. */
const FITTED: Readonly<Record<string, Draw>> = {
  'Armed, one against one': DUELS,
  'Armed, up to six a side': GROUPS,
  'Armed and damaged': { ...DUELS, mostHpLost: 1.2, contests: 4000 },
  'Armed, TL7 to 12, SM+4 to +15': { ...DUELS, tl: [7, 12], sm: [4, 15], contests: 4000 },
}
const SCORED: Readonly<Record<string, Draw>> = {
  'Any ships, one against one': { ...DUELS, armedOnly: false, contests: 20_000 },
  'Any ships, up to six a side': { ...GROUPS, armedOnly: false, contests: 4000 },
  ...FITTED,
}

/** The mean score of the sides that lead by the measure. */
function scoreBy(measure: (ship: DrawnShip) => number, { ships, contests }: Sample): string {
  const values = ships.map(measure)
  const scores = contests.flatMap((contest) => {
    const ratio = ratioOf(contest, values)
    const lead = Math.max(ratio, 1 / ratio)
    if (lead < LEAD.least || lead > LEAD.most) return []
    return ratio > 1 ? contest.score : 1 - contest.score
  })
  const mean = scores.reduce((a, b) => a + b) / scores.length
  const draws = scores.filter((score) => score === 0.5).length
  return `${mean.toFixed(3)} in ${scores.length} fights (${draws} drawn)`
}

const fitted = Object.entries(FITTED).map(([name, draw], at) => {
  console.log(`Fighting: ${name}`)
  return sampleOf(draw, 'fitted', at)
})
const weights = fittedWeights(fitted)
writeFileSync(WEIGHTS_FILE, `${JSON.stringify(weights, null, 2)}\n`)
console.log(`Wrote ${WEIGHTS_FILE}.`)

console.log(`A side with ${LEAD.least} to ${LEAD.most} times the other's, on designs that the fit never saw:`)
Object.entries(SCORED).forEach(([name, draw], at) => {
  const sample = sampleOf(draw, 'scored', at)
  const byValue = scoreBy(
    ({ figures, condition }) => Math.round(weighedValueOf(fightingTraitsOf(figures, condition), weights)),
    sample,
  )
  const byCost = scoreBy(({ figures }) => valueOfShip(figures), sample)
  console.log(`  ${name}: battle value scores ${byValue}, and cost ${byCost}`)
})
