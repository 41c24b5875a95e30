// What the averages hide, told to the party.
import type { Combatant } from '../battle/battle'
import { weaponNamed } from '../battle/log'
import { figuresAt, sceneOf, shipNameOf, statsNow, type Scene } from '../battle/scene'
import { layOut } from '../battle/start'
import { titleOf, type Design } from '../design/design'
import { SECTIONS } from '../design/slots'
import { groupedBy } from '../grouped-by'
import { required } from '../required'
import type { Matchup } from '../simulation/matchup'
import type { MatchupOdds } from '../simulation/odds'
import { formatChance } from '../simulation/statistics'
import { armsAgainst, armsOn, canHurt, isWorking, reachKmOf } from '../simulation/weapon-effectiveness'
import { formatKm, formatNumber, inSentence } from '../words'
import { isArmed, obstacleTo } from './obstacles'

const MOST_WARNINGS = 4
/** A hit that takes this share of the HP that a ship has left cripples it. */
const CRIPPLING_SHARE = 0.5
/** What is worth a warning: a ratio of reach or of thrust, and a share of battles. */
const TELLING_RATIO = 2
const TELLING_SHARE = 0.25
/** Fewer battles than this say too little to warn of. */
const LEAST_RUNS = 20
/** Each class is weighed against each of the other side's, so a motley fleet is judged by its first few. */
const MOST_CLASSES = 8

/** One ship of the party against one of the enemy, with what to call them. */
interface Duel {
  readonly scene: Scene
  readonly ours: Combatant
  readonly theirs: Combatant
  /** "your ship", or "your Gannet". */
  readonly yours: string
  /** "the gunboat", or "the Longbow". */
  readonly foe: string
}

function oneHit({ scene, ours, theirs, yours, foe }: Duel): string | false {
  const stats = statsNow(scene, theirs)
  const { ordnance } = figuresAt(scene, theirs.id).design
  const hits = armsAgainst(scene, theirs, ours).flatMap(({ bands }, index) => {
    const weapon = stats.weapons[index]?.weapon
    const shots = weapon ? weapon.count * weapon.rateOfFire : 1
    const type = weapon?.type.id ?? required(ordnance[index - stats.weapons.length]).type
    const onSections = SECTIONS.map(
      (section) => Math.max(0, ...bands.map(({ weight }) => weight[section])) / shots,
    )
    return isWorking(stats, index)
      ? { type, least: Math.min(...onSections), most: Math.max(...onSections) }
      : []
  })
  const [worst] = hits.sort((a, b) => b.most - a.most)
  const crippling = statsNow(scene, ours).hp * CRIPPLING_SHARE
  if (!worst || worst.most === 0 || worst.most < crippling) return false
  const weapon = inSentence(weaponNamed(worst.type, scene.context.rules).name)
  return `One hit from ${foe}’s ${weapon} ${worst.least >= crippling ? 'cripples' : 'can cripple'} ${yours}.`
}

function proof({ scene, ours, theirs, yours, foe }: Duel): string | false {
  return (
    isArmed(scene, ours) &&
    !canHurt(scene, ours, theirs) &&
    `Nothing aboard ${yours} gets through ${foe}’s armour.`
  )
}

function outranged({ scene, ours, theirs, yours, foe }: Duel): string | false {
  const [near, far] = [reachKmOf(armsOn(scene, ours, theirs)), reachKmOf(armsOn(scene, theirs, ours))]
  return (
    near > 0 &&
    far >= near * TELLING_RATIO &&
    `Fire from ${foe} hurts at ${formatKm(far)}, and ${yours} can answer only at ${formatKm(near)}.`
  )
}

function outrun({ scene, ours, theirs, yours, foe }: Duel): string | false {
  const ratio = statsNow(scene, theirs).accelerationG / statsNow(scene, ours).accelerationG
  return (
    Number.isFinite(ratio) &&
    ratio >= TELLING_RATIO &&
    canHurt(scene, theirs, ours) &&
    `With ${formatNumber(ratio, 2)} times the thrust of ${yours}, ${foe} chooses the range.`
  )
}

/** B19: the round by whose end the battle is sure to be over. */
function lastRoundOf({ setup, context }: Scene): number {
  const limits = setup.sides.flatMap(({ objective }) =>
    objective && 'rounds' in objective ? objective.rounds : [],
  )
  return Math.min(context.rules.battle.mostRounds, ...limits)
}

function comesTooLate(scene: Scene, { id }: Combatant): boolean {
  return (scene.setup.ships[id]?.arrives ?? 1) > lastRoundOf(scene)
}

function lateness(scene: Scene): string | false {
  const late = scene.ships.find((ship) => comesTooLate(scene, ship))
  return (
    late !== undefined &&
    `${shipNameOf(scene, late.id)} comes too late: the battle is over after round ${lastRoundOf(scene)}.`
  )
}

function duelsIn(scene: Scene): Duel[] {
  const designOf = ({ id }: Combatant): Design => figuresAt(scene, id).design
  const classesOf = (isParty: boolean): [Combatant, ...Combatant[]][] =>
    groupedBy(
      scene.ships.filter((ship) => (ship.side === 0) === isParty && !comesTooLate(scene, ship)),
      designOf,
    ).slice(0, MOST_CLASSES)
  const [party, enemy] = [classesOf(true), classesOf(false)]
  return party.flatMap(([ours, sister]) =>
    enemy.map(([theirs]) => {
      const other = designOf(theirs)
      return {
        scene,
        ours,
        theirs,
        yours: party.length === 1 && !sister ? 'your ship' : `your ${titleOf(designOf(ours))}`,
        foe: `the ${enemy.length === 1 && other.class ? inSentence(other.class) : titleOf(other)}`,
      }
    }),
  )
}

function fromOdds({ sides: [party], rounds }: MatchupOdds): (string | false)[] {
  const { ships, losses } = required(party)
  const [wipedOut, atOnce] = [losses.shares[ships] ?? 0, rounds.shares[1] ?? 0]
  return [
    atOnce >= TELLING_SHARE && `${formatChance(atOnce)} of battles are over in the first round.`,
    wipedOut >= TELLING_SHARE &&
      `You lose ${ships === 1 ? 'your ship' : 'every ship'} in ${formatChance(wipedOut)} of battles.`,
  ]
}

/** The gravest first. Those that need no odds are there before any battle is fought. */
export function warningsOf({ setup, rules }: Matchup, odds?: MatchupOdds): string[] {
  const battle = layOut(setup, rules)
  if (!battle.ok) return []
  const scene = sceneOf(battle.value, rules)
  const duels = duelsIn(scene)
  const first = (warning: (duel: Duel) => string | false): string | false =>
    duels.map(warning).find(Boolean) ?? false
  return [
    ...setup.sides.map((_, side) => obstacleTo(scene, side) ?? false),
    lateness(scene),
    first(oneHit),
    first(proof),
    ...(odds && odds.runs >= LEAST_RUNS ? fromOdds(odds) : []),
    first(outranged),
    first(outrun),
  ]
    .filter((warning) => warning !== false)
    .slice(0, MOST_WARNINGS)
}
