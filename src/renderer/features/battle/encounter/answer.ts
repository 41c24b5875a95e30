import type { Answer, Fact } from '@renderer/components/answer'
import { describeObjective } from '@shared/battle/objective-words'
import { describeUsualRange, formatChance, formatInterval, type Chance } from '@shared/simulation/statistics'
import { verdictOf } from '@shared/simulation/verdict'
import { counted, formatDuration, formatExact } from '@shared/words'
import type { Trials } from './trials'

export function answerOf({ results, refusal, isRunning }: Trials): Answer {
  const waiting = isRunning ? 'Fighting the first battles…' : 'Cancelled before any battle had ended.'
  if (!results) return { words: refusal ?? waiting, refused: refusal !== undefined, rule: 'B1', facts: [] }
  const { sides, draws, rounds, runs, timedOut } = results.odds
  const { setup } = results.matchup
  const { roundSeconds } = setup.scale
  const fact = (label: string, chance: Chance, why: string): Fact => ({
    label,
    value: formatChance(chance.share),
    note: `likely ${formatInterval(chance)}`,
    why: `${formatExact(chance.count)} of ${counted(runs, 'battle')}. ${why} The range is the 95% confidence interval, which more battles narrow.`,
    rule: 'B1',
  })
  const drawn = `In ${formatChance(timedOut)} the rounds ran out. In any others no side met its objective.`
  const { headline, causes } = verdictOf(results.matchup, results.odds)
  const facts: Fact[] = [
    ...sides.map(({ name, wins }, side) => fact(`${name} wins`, wins, describeObjective(setup, side))),
    fact('Draw', draws, drawn),
    {
      label: 'Length',
      value: counted(rounds.median, 'round'),
      note: describeUsualRange(rounds),
      why: `The median, which is ${formatDuration(rounds.median * roundSeconds)} at ${formatDuration(roundSeconds)} a round. Eight battles in ten fall within the range.`,
      rule: 'B1',
    },
  ]
  return { words: [headline, ...causes].join(' '), rule: 'B1', facts }
}
