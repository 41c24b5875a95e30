import { expect, test } from '@playwright/test'
import { DIFFICULTIES, DIFFICULTY_IDS } from '@shared/encounter/difficulty'
import { fleetwright, newPath } from '../e2e/support/command'
import { percentile, report } from './support/measure'

const SIZES = [5, 6, 7, 8, 9, 10, 11, 12]
const FRESH_RUNS = 500

function json(...args: (string | number)[]) {
  const { status, stdout } = fleetwright(...args.map(String), '--json')
  return status === 0 ? JSON.parse(stdout) : undefined
}

test('encounters for one warship or one merchant of each size, checked on fresh dice', async () => {
  test.setTimeout(900_000)
  const [times, inBand]: [number[], boolean[]] = [[], []]
  for (const sm of SIZES) {
    for (const role of [sm < 7 ? 'fighter' : 'warship', 'freighter']) {
      const [party, seed] = [newPath('.ship.json'), 7000 + times.length]
      expect(
        json('generate', '--role', role, '--sm', sm, '--tl', 9 + (sm % 3), '--seed', seed, '-o', party),
      ).toBeDefined()
      for (const difficulty of DIFFICULTY_IDS) {
        const [encounter, start] = [newPath('.encounter.json'), performance.now()]
        const built = json('encounter', party, '--difficulty', difficulty, '--seed', seed, '-o', encounter)
        times.push(performance.now() - start)
        const chance =
          built && json('matchup', encounter, '--runs', FRESH_RUNS, '--seed', 1_000_001).winsA / FRESH_RUNS
        inBand.push(chance >= DIFFICULTIES[difficulty].least && chance <= DIFFICULTIES[difficulty].most)
      }
    }
  }

  const share = (100 * inBand.filter(Boolean).length) / inBand.length
  await report({
    name: `Of ${inBand.length} encounters, those in their band on fresh dice`,
    value: share,
    unit: 'in 100',
    atLeast: 90,
  })
  await report({
    name: 'An encounter for one ship by command, median',
    value: percentile(times, 0.5),
    unit: 'ms',
    atMost: 3000,
  })
  await report({
    name: 'An encounter for one ship by command, slowest',
    value: percentile(times, 1),
    unit: 'ms',
  })
})
