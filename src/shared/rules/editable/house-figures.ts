// The figures outside the catalogue that a campaign can change, under their rules. A figure is one row.
import type { RuleId } from '../../figure'
import { capitalised, formatSm } from '../../words'
import { coreRules } from '../core'
import { required } from '../../required'
import { SM_RANGE } from '../ranges'
import { SCATTERS } from '../hit-table'
import { amountField, choice, fieldsIn, money, whole, type Field, type FieldRow } from './field'

export interface Topic {
  readonly rule: RuleId
  readonly title: string
  readonly fields: readonly Field[]
}

const byKey = { cell: (key: string) => capitalised(key.replace('-', ' ')) }
const byName = { cell: (_: string, row: unknown) => (row as { name: string }).name }
const bySize = { cell: (size: string) => `Size ${size}` }
const byDdr = { cell: (ddr: string) => `dDR ${ddr}` }
const byFace = { cell: (index: string) => `Roll of ${Number(index) + 1}` }
const bySystem = { cell: (id: string) => required(coreRules.systems.get(id)).name }
const fromSm = { cell: (sm: string) => `From ${formatSm(Math.max(Number(sm), SM_RANGE.least))}` }

const SHARE = amountField(0, 1)
const MODIFIER = whole(-20, 20)
const PENALTY = whole(0, 20)
const HEXES = whole(0, 100, 'hexes')
const SM = whole(SM_RANGE.least - 1, SM_RANGE.most + 1)
const DICE = whole(1, 10)
const MULTIPLIER = whole(1, 10_000)
const RANGE = amountField(1, 1e7, 'km')
const SIDES = choice(Object.fromEntries(SCATTERS.map((side) => [side, capitalised(side)])))

function topic(rule: RuleId, title: string, within: string, rows: readonly FieldRow[]): Topic {
  const fields = rows.flatMap(([path, ...rest]) => fieldsIn(coreRules, [`${within}.${path}`, ...rest]))
  return { rule, title, fields }
}

export const TOPICS: readonly Topic[] = [
  topic('C4', 'Light frames', 'construction.lightFrame', [
    ['hpFactor', 'Share of HP that a light frame keeps', amountField(0.1, 1)],
    ['holds', 'Cargo freed by a light frame', amountField(0, 10, 'holds')],
  ]),
  topic('C6', 'The key from dDR to cDR', 'construction.cdrKey.*', [
    ['dice', 'Dice of cDR', whole(0, 10_000), byDdr],
    ['points', 'Points of cDR', whole(0, 1000), byDdr],
  ]),
  topic('C12', 'Ordnance', 'construction.ordnance', [
    ['leastTons', 'Lightest pack', amountField(0.1, 1000, 't')],
    ['mostHolds', 'Heaviest pack', amountField(0, 10, 'holds')],
    ['types.*.pricePerTon', 'Price of a ton of ordnance', money(), byName],
  ]),
  topic('C16', 'Weapon options', 'weaponOptions', [
    ['rapid-fire.rateOfFire', 'Shots in a round of rapid fire', whole(2, 100)],
    ['very-rapid-fire.rateOfFire', 'Shots in a round of very rapid fire', whole(2, 100)],
    ['improved.interceptBonus', 'Intercept rating gained by an improved weapon', whole(0, 10)],
  ]),
  topic('C17', 'Options for a system', 'systemOptions', [
    ['*.priceFactor', 'Multiple of a system’s price', amountField(0.01, 1000), byName],
    ['*.pricePerHoldTon', 'Price for each ton of a hold', money(), byName],
    ['*.ddrFactor', 'Multiple of a screen’s dDR', amountField(0, 100), byName],
  ]),
  topic('C22', 'Bills', 'construction.bills', [
    ['hull', 'Share of a ship’s cost to mend all her HP', SHARE],
    ['disabled', 'Share of its price to mend a disabled system', SHARE],
    ['destroyed', 'Share of its price to rebuild a destroyed system', SHARE],
    ['ammunition', 'Share of a weapon’s price to fill its magazine', SHARE],
    ['printedAmmunition', 'Share of a ship’s cost to reload a printed weapon', SHARE],
    ['alteration', 'Share of its price to alter or move a system', SHARE],
    ['resale', 'Share of its price that a used system fetches', SHARE],
  ]),
  topic('F2', 'The Close scale', 'flight.scales.close', [
    ['hex.amount', 'Hex of the Close scale', amountField(0.01, 1e6, 'km')],
    ['roundSeconds', 'Round of the Close scale', amountField(1, 86_400, 's')],
  ]),
  topic('F4', 'Speed caps', 'flight', [['speedCapsC.*', 'Speed cap', amountField(0.00001, 1, 'c'), byKey]]),
  topic('F4', 'Sails', 'flight.sails', [
    ['farthestAu', 'Farthest that a sail has thrust', amountField(2, 5000, 'AU')],
    ['nextStarLy', 'Shortest trip to another star', amountField(0.2, 100, 'ly')],
  ]),
  topic('F6', 'The crew under thrust', 'flight', [
    ['cruiseG', 'Most felt in a cruise', amountField(0.01, 100, 'G')],
    ['endurance.stun.*', 'Stun from an endurance check', whole(0, 100), byKey],
  ]),
  topic('F11', 'Chases', 'flight', [['longestChaseYears', 'Longest chase', amountField(1, 10_000, 'years')]]),
  topic('G1', 'Weapon sizes', 'weaponSizes.*', [
    ['beam.dice', 'Beam dice', DICE, bySize],
    ['beam.multiplier', 'Beam multiplier', MULTIPLIER, bySize],
    ['projectile.dice', 'Projectile dice', DICE, bySize],
    ['projectile.multiplier', 'Projectile multiplier', amountField(0.1, 10_000), bySize],
    ['halfRangeKm.laser', 'Laser half range', RANGE, bySize],
    ['halfRangeKm.particle', 'Particle half range', RANGE, bySize],
  ]),
  topic('G4', 'Guided rounds', 'gunnery', [
    ['guidedTrackingGSeconds', 'Tracking time against 1 G', amountField(1, 100_000, 's')],
    ['longestFlightSeconds', 'Longest flight', amountField(1, 86_400, 's')],
    [
      'poweredMissiles.machPerMelee',
      'Thrust of a powered missile, for each 10 mach at launch',
      amountField(0.01, 1000, 'mach per melee'),
    ],
  ]),
  topic('G6', 'Pellet packs', 'gunnery.pellets', [
    ['mostHitsPerTon', 'Pellets to the ton', whole(1, 10_000)],
  ]),
  topic('G7', 'Bomb-pumped lasers', 'gunnery.bombLasers', [
    ['halfRangeKm', 'Half range of a one-ton bomb', RANGE],
    ['rangeGrowth', 'Power of the weight by which range grows', SHARE],
  ]),
  topic('G9', 'Mega-damage', 'gunnery.megaDamage', [
    ['points', 'Points to one of mega-damage', amountField(0.01, 1000)],
    ['damage.dice', 'Mega-damage dice', DICE],
    ['damage.multiplier', 'Mega-damage multiplier', MULTIPLIER],
    ['plumeWidthShare', 'Width of a plume, as a share of its length', amountField(0.01, 10)],
    ['plumeTons', 'Ship’s weight to each roll of plume damage', amountField(1, 1e7, 't')],
  ]),
  topic('G10', 'Rolling to hit', 'gunnery', [
    ['toHit.bracketsTarget', 'Roll needed under range brackets', whole(1, 30)],
    ['toHit.bracketsCrewScore', 'Crew score that adds nothing under range brackets', whole(0, 20)],
    ['toHit.courses.*', 'Modifier for the target’s course', MODIFIER, byKey],
    ['toHit.courseDegrees', 'Angle past which a course is crossing', amountField(0, 90, 'degrees')],
    ['toHit.pointsPerStep', 'Sensor bonus or ECM to a step', whole(1, 20)],
    ['toHit.hexesPerStep', 'Relative speed to a step', whole(1, 1000, 'hexes a round')],
    ['crewScores.*', 'Crew score', whole(3, 20), byKey],
  ]),
  topic('G11', 'Where a hit lands', 'gunnery', [
    ['endOnDegrees', 'Angle within which a ship is end on', amountField(0, 90, 'degrees')],
    ['hitTable.*', 'Side struck by a scattered hit', SIDES, byFace],
  ]),
  topic('G12', 'Damage', 'gunnery', [
    ['disabledShare', 'Share of HP that disables a system', amountField(0.01, 1)],
    ['destroyedShare', 'Share of HP that destroys a system', amountField(0.01, 1)],
    ['destroyedAtHpMultiple', 'Multiple of HP below 0 that destroys a ship', whole(1, 20)],
    ['damagePerWear', 'Damage that wears a point off a screen', amountField(1, 1000)],
    ['volatileDestroyedPenalty', 'Penalty when a volatile system is destroyed', PENALTY],
  ]),
  topic('G14', 'Lost sections', 'gunnery', [
    ['sectionLostAt', 'Slots out that lose a section', whole(1, 6)],
    ['sensorShareLost.*.value', 'Share of sensor bonus lost with a section', SHARE, fromSm],
    ['slowTurning.sectionsLost', 'Lost sections that slow turning', whole(1, 3)],
    ['slowTurning.rate', 'Share of turning that is then left', amountField(0.05, 1)],
  ]),
  topic('G15', 'Called shots', 'gunnery.signatures', [
    ['usual', 'Signature of most systems', whole(0, 30)],
    ['bySystem.*', 'Signature', whole(0, 30), bySystem],
  ]),
  topic('G16', 'Raking', 'gunnery', [['rakeFactor', 'Rake, as a multiple of the multiplier', whole(1, 100)]]),
  topic('G18', 'Exposed radiators', 'gunnery.radiators', [
    ['signature', 'Signature of a radiator', whole(0, 30)],
    ['hpShare', 'Share of HP that takes a radiator off', amountField(0.001, 1)],
  ]),
  topic('B1', 'Setting up a battle', 'battle', [
    ['mostRounds', 'Rounds before a draw', whole(1, 1000)],
    ['fit.beamHexes', 'Longest beam on a fitted scale', whole(1, 1000, 'hexes')],
    ['fit.beamlessRangeKm', 'Range to fit a scale to without beams', RANGE],
    ['fit.acc', 'Best Acc on a fitted scale', amountField(0.1, 100)],
    ['arrivalSpeed', 'Speed of arrival at a planet', whole(0, 1000)],
    ['blockingBodyKm', 'Smallest body that blocks its hexes', amountField(0, 1e7, 'km')],
  ]),
  topic('B2', 'The round', 'battle', [
    ['initiative.hndFactor', 'Initiative for each point of Hnd', PENALTY],
    ['initiative.weightlessPenalty', 'Initiative lost with gravity', PENALTY],
    ['packsPerRound', 'Packs launched in a round', whole(1, 20)],
  ]),
  topic('B4', 'Vector movement', 'battle', [
    ['flipSeconds.*.value', 'Time to turn end for end', amountField(0.1, 3600, 's'), fromSm],
  ]),
  topic('B6', 'Manoeuvre movement', 'battle.manoeuvre', [
    ['classBySm.*.value', 'Manoeuvre class', whole(1, 12), fromSm],
    ['speedPerClass', 'Speed that costs a class', whole(1, 1000)],
    ['turnSpeed', 'Speed lost in a turn', whole(0, 100)],
    ['loopSpeed', 'Speed lost in a loop', whole(0, 100)],
  ]),
  topic('B7', 'Turn delay', 'battle.turnDelay', [
    ['accFactor', 'Multiple of Acc that divides speed²', amountField(0.1, 100)],
    ['nimbleSm', 'Largest SM that is nimble', SM],
    ['nimbleHexes', 'Delay saved by a nimble hull', HEXES],
    ['omniHexes', 'Delay saved by an omni drive', HEXES],
    ['pivotHexsides', 'Hexsides pivoted in a round', whole(0, 3)],
  ]),
  topic('B10', 'Arcs', 'battle', [
    ['endArcDegrees', 'Reach of the forward and aft arcs, either side', amountField(1, 90, 'degrees')],
  ]),
  topic('B14', 'Flights', 'battle.flights', [
    ['mostCraft', 'Most craft in a flight', whole(1, 20)],
    ['largestSm', 'Largest SM in a flight', SM],
    ['strippedFromSm', 'Smallest SM that fighters can strip', SM],
    ['patrolHexes', 'Reach of a patrol', HEXES],
  ]),
  topic('B16', 'Morale', 'battle.morale', [
    ['holdsAt', 'Highest roll that holds', whole(0, 20)],
    ['underHalfPenalty', 'Penalty for a side under half strength', PENALTY],
  ]),
  topic('B17', 'Victory', 'battle', [
    ['victory.*', 'Multiple of an enemy’s cost scored', amountField(0, 100), byKey],
  ]),
  topic('B18', 'Sensors', 'battle.sensors', [
    ['rangeKm', 'Range at which ships are seen', amountField(1, 1e10, 'km')],
    ['arrayFactor', 'Multiple of that range with an array', amountField(1, 100)],
    ['stealthFactor', 'Share of it against a stealth hull', amountField(0.001, 1)],
    ['cloakFactor', 'Share of it against a cloak', amountField(0.001, 1)],
  ]),
  topic('B22', 'People at stations', 'battle.stations', [
    ['captainBonus', 'Skill that a captain adds to the others', whole(0, 20)],
    ['pilotPenalty', 'Points that a pilot takes off a damage roll', whole(0, 20)],
    ['gunnerBonus', 'Points that a gunner adds to a damage roll', whole(0, 20)],
    ['gunnerPenalty', 'Points that a gunner who fails takes off it', whole(0, 20)],
    ['engineerInitiative', 'Initiative that an engineer adds', whole(0, 20)],
  ]),
]
