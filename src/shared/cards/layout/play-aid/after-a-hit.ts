// The play aid's second column: G17, where a hit lands (G11, G15), damage (G12 to G16), B14, G8 and B16.
import { formatDamage } from '../../../dice'
import type { Rules } from '../../../rules/rules'
import { formatExact, formatPercent, formatSm, inSentence, listed } from '../../../words'
import { interceptRolls } from '../../blocks/weapons'
import { scatterWords } from '../../blocks/hitting'
import type { CardRow } from '../../typesetting/rows'
import { points, type Topic } from './topic'

function interception({ weaponTypes, campaign }: Rules, width: number): CardRow[] {
  const rolls = [...weaponTypes.values()]
    .filter(({ interceptRating, barred }) => interceptRating > 0 && !barred)
    .map((type) => `${inSentence(type.name)} ${interceptRolls(type)}`)
  return points(
    width,
    rolls.length > 0 && [
      'Each unused weapon',
      `of the target or its flight may roll d10, whatever its arcs: ${listed(rolls)}. A success stops as many projectiles as the die shows${campaign.toHit === 'half-on-miss' ? ', the full hits first' : ''}. Beams and pellets cannot be stopped.`,
    ],
  )
}

function sectionHit({ gunnery, options, systems }: Rules, width: number): CardRow[] {
  const { endOnDegrees, hitTable, signatures } = gunnery
  const batteries = Object.entries(signatures.bySystem).map(
    ([id, needs]) => `${inSentence(systems.get(id)?.name ?? id)} ${needs}`,
  )
  return points(
    width,
    options.scatteredHits
      ? [
          'Each hit rolls d10,',
          'from whichever of bow, starboard, stern and port is nearest the attacker:',
          scatterWords(hitTable),
          'The bow is the front, the stern the rear, and both sides the centre. A battery on the far side is unharmed unless it has an arc toward the attacker.',
        ]
      : [
          'Front',
          `from within ${endOnDegrees}° of the target’s bow, rear from within ${endOnDegrees}° of its stern, and otherwise the centre.`,
        ],
    [
      'A called shot',
      `names a system in that section, not the core, and rolls d20 at or under: ${batteries.join(', ')}, anything else ${signatures.usual}. One over costs only HP, and worse misses.`,
    ],
  )
}

function damage({ gunnery, options }: Rules, width: number): CardRow[] {
  const { damagePerWear, disabledShare, destroyedShare, volatileDestroyedPenalty } = gunnery
  return points(
    width,
    [
      '1. Roll it.',
      '3d×10(5) is three dice, times 10, with an armour divisor of 5. A projectile’s is multiplied by its RV. Round down.',
    ],
    [
      '2. Take off the force screen,',
      `if there is one. It then loses 1 for each full ${damagePerWear} rolled.`,
    ],
    [
      '3. Take off the section’s cDR,',
      `or against a divisor the ÷ figure under it. Ice and stone wear as a screen does, and organic armour counts half against lasers.`,
    ],
    ['4. The rest comes off HP.'],
    [
      '5. Roll 1d for the slot,',
      `if that was ${formatPercent(disabledShare)} of full HP or more: the system is disabled, or destroyed if it already was. At ${formatPercent(destroyedShare)} it is destroyed, and the next is hit too. Skip empty and destroyed slots; after 6 comes the core, then 1.`,
    ],
    options.raking && [
      'A beam rakes:',
      'cut what gets through into pieces of the size on its card. The first hits the slot rolled and each other the next along, and step 5 judges each alone.',
    ],
    [
      'A volatile system',
      `that is disabled rolls 3d against HT, and one destroyed against HT−${volatileDestroyedPenalty}. Over that, the ship blows up at the end of the next round.`,
    ],
  )
}

function effects({ gunnery }: Rules, width: number): CardRow[] {
  const { sectionLostAt, slowTurning, sensorShareLost, destroyedAtHpMultiple } = gunnery
  const shares = sensorShareLost.map(
    ({ from, value }) => `${formatPercent(value)}${from > 0 ? ` from ${formatSm(from)} up` : ''}`,
  )
  return points(
    width,
    [
      'A system that is out',
      'stops working, though armour still protects. An engine or tank takes its share of thrust or fuel. With no control room there is no thrust. Short of power points (PP), the player picks what runs.',
    ],
    [
      `With ${sectionLostAt} of its six slots out`,
      `a section is lost. Each costs part of the array’s bonus (${shares.join(', or ')}), and with ${slowTurning.sectionsLost} the ship turns at ${formatPercent(slowTurning.rate)} of its rate.`,
    ],
    [
      'At 0 HP or less,',
      `roll 3d each round against HT, −1 for each full multiple of HP below 0, or be out of action. On reaching each multiple, roll against HT or be destroyed. At −${destroyedAtHpMultiple} × HP there is no roll.`,
    ],
  )
}

function flightsAndRams({ battle: { flights }, gunnery, options }: Rules, width: number): CardRow[] {
  const { damage: dice, points: factor, collisionMach } = gunnery.megaDamage
  const blow = options.massCollisions
    ? `${formatDamage(dice)}${factor === 1 ? '' : `×${formatExact(factor)}`} for each ton of the lighter ship and each ${collisionMach} mach between them`
    : `${gunnery.rammingDice}d × the smaller full HP × their RV`
  return points(
    width,
    [
      'A flight',
      `is up to ${flights.mostCraft} craft of ${formatSm(flights.largestSm)} or less, which move as the least able. Hits on it fall one to a craft: roll 1d for the first, and go round.`,
      options.fightersStripOnly &&
        `Its own hits on ${formatSm(flights.strippedFromSm)} or larger ignore armour and cost no HP: each rolls for a slot, and harms only a battery, array or ECM.`,
    ],
    ['A ram', `hits if the rammer reaches the target’s hex and has more thrust. Each takes ${blow}.`],
  )
}

function morale({ battle, options }: Rules, width: number): CardRow[] {
  const { holdsAt, underHalfPenalty } = battle.morale
  return points(
    width,
    options.morale && [
      'Who checks.',
      'Only a side that has lost a larger share of its cost than its enemy, counting HP lost. A ship checks when it loses a section, and all check once when under half of the side’s ships are left.',
    ],
    options.morale && [
      `${holdsAt} or less on d10 holds,`,
      `−1 for each lost section and −${underHalfPenalty} if the side is under half. Otherwise the ship flees, still firing, or surrenders if it cannot thrust.`,
    ],
  )
}

export const AFTER_A_HIT: readonly Topic[] = [
  { title: 'Interception', rows: interception },
  { title: 'The section hit', rows: sectionHit },
  { title: 'Damage', rows: damage },
  { title: 'What damage does', rows: effects },
  { title: 'Flights and rams', rows: flightsAndRams },
  { title: 'Morale', rows: morale },
]
