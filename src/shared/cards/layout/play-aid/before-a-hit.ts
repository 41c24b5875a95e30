// The play aid's first column: B2, moving (B4 to B9), arcs (B10), range (G2 to G5) and the roll to hit (G10).
import { movementSystemOf } from '../../../battle/movement/movement-systems'
import { unitOfThrust } from '../../../flight/accelerations-met'
import { formatRange } from '../../../presentation/campaign-units'
import type { ToHitMethod } from '../../../rules/options'
import type { Rules } from '../../../rules/rules'
import { counted, formatSm } from '../../../words'
import { modifierRows } from '../../blocks/hitting'
import { movementRule } from '../../blocks/moving'
import { flightTimeRule, rvRule } from '../../blocks/weapons'
import { paragraph, type CardRow } from '../../typesetting/rows'
import { sentence } from '../../typesetting/sentence'
import { points, type Topic } from './topic'

function isOnHexes({ campaign }: Rules): boolean {
  return movementSystemOf({ movement: campaign.movement, mapless: false }).onHexes
}

function round({ battle, options }: Rules, width: number): CardRow[] {
  return points(
    width,
    [
      '1. Orders.',
      'Carriers launch and recover craft. Each ship, or flight, rolls the initiative on its card.',
    ],
    ['2. Movement.', 'Ships move from the lowest initiative up. Settle ties by lot. Rams come last.'],
    [
      '3. Fire.',
      `All fire at once, as they stood when fire opened. Each weapon is used once a round, and a ship launches ${counted(battle.packsPerRound, 'pack')}, which needs no arc. Beams hit now.`,
    ],
    [
      '4. Interception.',
      'Projectiles that arrive this round meet the defender’s unused weapons, and the rest hit.',
    ],
    [
      '5. End.',
      `Doomed ships blow up, ships at 0 HP or less roll to stay in action${options.morale ? ', and the losing side checks morale' : ''}.`,
    ],
  )
}

function moving(rules: Rules, width: number): CardRow[] {
  const { movement } = rules.campaign
  const { accFactor, nimbleSm, nimbleHexes, omniHexes } = rules.battle.turnDelay
  const onHexes = isOnHexes(rules)
  return [
    ...paragraph(width, sentence(movementRule(rules))),
    ...points(
      width,
      !onHexes && [
        'Facing.',
        'A ship may point anywhere. It may turn, thrust and turn again, sharing out the round, and fires from its last facing.',
      ],
      movement === 'manoeuvre' && [
        'How many.',
        'Read the manoeuvres a round off the card, at the speed after thrust. “1 in 3” is one in three rounds. A ship at rest turns for nothing.',
      ],
      movement === 'turn-delay' && [
        'Delay.',
        `The card gives it. At other speeds it is speed² ÷ (${accFactor} × Acc), rounded up, less ${nimbleHexes} for ${formatSm(nimbleSm)} or smaller and ${omniHexes} for a drive that thrusts any way, and never under 1. It runs on into the next round. A ship at rest sets off the way it faces.`,
      ],
      movement === 'turn-delay' && [
        'Slides.',
        'For 1 Acc, one hex of each move steps off the bow, until the ship turns. Each takes a hex off a turn into it, and adds one to a turn away.',
      ],
      onHexes && [
        'Height.',
        'A climb or dive trades hexes of the move for levels, keeping at least one of each.',
      ],
      onHexes &&
        rules.options.meanSpeed && [
          'Mean speed.',
          'A ship moves the mean of its old and new speeds, and keeps a half hex for the next round.',
        ],
    ),
  ]
}

function arcs(rules: Rules, width: number): CardRow[] {
  const { endArcDegrees, sensors } = rules.battle
  const km = (distance: number): string => formatRange(distance, rules.campaign)
  return points(
    width,
    [
      'Forward and aft',
      `reach less than ${endArcDegrees}° from the bow or stern; port and starboard the rest. A target farther up or down than across is high or low. The zero arcs reach ${isOnHexes(rules) ? 'the ship’s own hex' : 'within half a hex'}.`,
    ],
    [
      'Range',
      `with height is the square root of across² + up²${isOnHexes(rules) ? ', rounded down' : ''}. Closing speed is how much the range is falling by in a round.`,
    ],
    [
      'Sight.',
      `A ship is seen to ${km(sensors.rangeKm)}, with a stealth hull to ${km(sensors.rangeKm * sensors.stealthFactor)} and cloaked to ${km(sensors.rangeKm * sensors.cloakFactor)}. A working array multiplies these by ${sensors.arrayFactor}. A side fires only on what one of its ships sees.`,
    ],
  )
}

function reach(rules: Rules, width: number): CardRow[] {
  const { campaign, options, gunnery } = rules
  const isBracketed = campaign.toHit === 'brackets'
  const thrust = unitOfThrust(campaign)
  const kmForEachRv = gunnery.guidedTrackingGSeconds / thrust.g
  return points(
    width,
    [
      'Beams',
      isBracketed
        ? 'do full damage at any range, and grow harder to aim with each range bracket.'
        : 'do the damage listed for the range, and nothing past the last.',
    ],
    ['Projectiles.', rvRule(rules), 'At 0 or less there is no shot.', flightTimeRule(rules)],
    [
      'Sure range',
      isBracketed ? 'is a projectile’s range bracket.' : 'is as far as a projectile can hit.',
      `It grows in step with RV. For a guided round it is RV × ${formatRange(kmForEachRv, campaign)} against ${thrust.text}, and twice the thrust halves it. For an unguided round, read the card; four times the thrust halves it. A ship without thrust cannot dodge.`,
    ],
    options.poweredMissiles && [
      'Missiles',
      'thrust all the way, cannot be dodged, and take no penalty for range. They strike with the RV that they have by then.',
    ],
  )
}

function hitting(rules: Rules, width: number): CardRow[] {
  const { bracketsTarget, courseDegrees } = rules.gunnery.toHit
  const rolls: Readonly<Record<ToHitMethod, string>> = {
    automatic: 'There is no roll to hit. Whatever is in arc and in reach hits.',
    'half-on-miss':
      'Each shot rolls 3d. At or under the number on the card it does full damage, and otherwise half.',
    brackets: `Each shot rolls d20, with any bonus on the card. ${bracketsTarget} or more hits, as does a natural 20. A target is crossing if its course is over ${courseDegrees}° off the line of sight.`,
    steps:
      'Each shot rolls d20 and the step die. At or under the crew score hits, but never a natural 20. The card gives the ship’s own steps.',
  }
  const { toHit } = rules.campaign
  const landing =
    toHit !== 'automatic' && 'A projectile rolls when it arrives, and a pack of pellets rolls once.'
  return [...paragraph(width, sentence(rolls[toHit])), ...modifierRows(rules, width, sentence(landing))]
}

export const BEFORE_A_HIT: readonly Topic[] = [
  { title: 'A round', rows: round },
  { title: 'Moving', rows: moving },
  { title: 'Arcs and range', rows: arcs },
  { title: 'Reach', rows: reach },
  { title: 'Hitting', rows: hitting },
]
