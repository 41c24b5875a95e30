// The play aid's rules for the round (B2, B22), moving (B4 to B9), arcs and sight (B10, B18), and flights (B14, B15).
import { movementSystemOf } from '../../../battle/movement/movement-systems'
import { formatRange } from '../../../presentation/campaign-units'
import { STATION_ROLL, stationEffectsOf } from '../../../presentation/stations'
import type { Rules } from '../../../rules/rules'
import { capitalised, counted, formatSm } from '../../../words'
import { movementRule } from '../../blocks/moving'
import { paragraph, type CardRow } from '../../typesetting/rows'
import { sentence } from '../../typesetting/sentence'
import { plain, strong } from '../../typesetting/text'
import { points, type AidTopic } from './topic'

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
      `All fire at once, as they stood when fire opened. Each weapon is used once a round, and a ship launches ${counted(battle.packsPerRound, 'pack')}, which needs no arc. Steady beams hit now. Ships that passed each other may fire from their nearest point, with their whole relative speed as closing speed.`,
    ],
    [
      '4. Interception.',
      'Each salvo that arrives this round meets the weapons that its target assigns to it. What gets through strikes the section that then faces it.',
    ],
    [
      '5. End.',
      `Rams land, doomed ships blow up, ships at 0 HP or less roll to stay in action${options.morale ? ', and the losing side checks morale' : ''}.`,
    ],
  )
}

function stations(rules: Rules, width: number): CardRow[] {
  if (!rules.options.crewRolls) return []
  const effects = Object.entries(stationEffectsOf(rules, rules.campaign.toHit)).flatMap(
    ([station, effect]) => [strong(`${capitalised(station)}:`), plain(`${effect}.`)],
  )
  return paragraph(
    width,
    sentence(
      STATION_ROLL,
      effects,
      'Change the dice before multiplying. An empty station has the crew score.',
    ),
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
        'Read the class at the speed after thrust: it is the manoeuvres a round. At 0 or less there is one in (1 − class) rounds, and never two rounds running. A ship at rest turns for nothing.',
      ],
      movement === 'turn-delay' && [
        'Delay.',
        `The card gives it. At other speeds it is speed² ÷ (${accFactor} × Acc), rounded up, less ${nimbleHexes} for ${formatSm(nimbleSm)} or smaller and ${omniHexes} for a drive that thrusts any way, and never under 1. It runs on into the next round. A ship at rest sets off the way it faces.`,
      ],
      movement === 'turn-delay' && [
        'Slides.',
        'For 1 Acc, one hex of each move steps off the bow, until the ship turns. For each slide, the delay is −1 turning toward it and +1 turning away.',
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
      `A ship is seen to ${km(sensors.rangeKm)}, with a stealth hull to ${km(sensors.rangeKm * sensors.stealthFactor)} and cloaked to ${km(sensors.rangeKm * sensors.cloakFactor)}. A working array multiplies these by ${sensors.arrayFactor}. ${rules.campaign.toHit === 'brackets' ? 'Only a natural 20 hits what no ship of the side sees' : 'A side fires only on what one of its ships sees'}.`,
    ],
  )
}

function flights({ battle, options }: Rules, width: number): CardRow[] {
  const { mostCraft, largestSm, strippedFromSm, patrolHexes } = battle.flights
  return points(
    width,
    [
      'A flight',
      `is up to ${mostCraft} craft of ${formatSm(largestSm)} or less, which move as the least able. One with no thrust drops out. Hits on it fall one to a craft: roll 1d for the first, and go round. Shots cannot be called on it.`,
      options.fightersStripOnly &&
        `Its own hits on ${formatSm(strippedFromSm)} or larger ignore armour and cost no HP: each rolls for a slot, and harms only a battery, array or ECM.`,
    ],
    [
      'Its order,',
      `if any, is given before initiative. On patrol it moves last, and fires only within ${counted(patrolHexes, 'hex')} of the ship it guards. To intercept, it moves after its quarry and fires only on that.`,
    ],
  )
}

export const ROUND_AND_MOVING: readonly AidTopic[] = [
  { title: 'A round', rows: round },
  { title: 'Stations', rows: stations },
  { title: 'Moving', rows: moving },
  { title: 'Arcs and range', rows: arcs },
  { title: 'Flights', rows: flights },
]
