// The enemy's ships, built to a recipe.
import { assess, isLegal, type Assessment } from '../../design/assessment'
import { emptyDesign, type Design } from '../../design/design'
import { partAt, partSlots, withPart } from '../../design/slots'
import { diceFrom, seedDice, type Dice } from '../../dice-source'
import { addShips, inNavy } from '../../fleet/edits'
import { emptyFleet, FLEET_COLOURS, type Fleet } from '../../fleet/fleet'
import { anyOf, repeated, shuffled } from '../../generator/choosing'
import { roleIn } from '../../generator/customs'
import type { Job, Style } from '../../generator/roles'
import { firstCandidate } from '../../generator/ship/candidates'
import { withGeneratedName } from '../../generator/ship/design-names'
import { generateShip } from '../../generator/ship/generate-ship'
import { memoisedByOne } from '../../memo'
import { required } from '../../required'
import { FRESH } from '../../ship/condition'
import { fleetOfClass } from '../../simulation/lone-class'
import type { Premise } from './premise'
import type { Recipe } from './recipe'

/** Fitted in this order, as many as the recipe's armour is a share of. */
const PROTECTION: readonly Job[] = ['bow-armour', 'frame', 'screen', 'flank-armour']

const diceFor = ({ seed }: Premise): Dice => diceFrom(seedDice(seed))

/** That of the party's most advanced ship, as far as the campaign allows. */
function levelFor({ party: { designs }, rules: { campaign } }: Premise): Pick<Design, 'tl' | 'superscience'> {
  return {
    tl: Math.min(Math.max(...designs.map(({ tl }) => tl)), campaign.tlCeiling),
    superscience: campaign.superscience ?? designs.some(({ superscience }) => superscience),
  }
}

function withMountsFilled(design: Design, share: number): Design {
  return partSlots(design).reduce((sofar, slot) => {
    const part = partAt(sofar, slot)
    if (!part?.weapons) return sofar
    const weapons = part.weapons.map((group) => ({ ...group, count: Math.ceil(group.count * share) }))
    return withPart(sofar, slot, { ...part, weapons })
  }, design)
}

function designed(premise: Premise, { sm, armament, batteries, armour }: Recipe): Assessment | null {
  const { foe, navy, rules } = premise
  const usual = roleIn(foe.role, rules, navy)
  const classes = foe.kind ? [{ from: 0, name: foe.kind }] : usual.classes
  const role = { ...usual, classes, fill: [], carries: [], packs: [] }
  const style: Style = {
    prefix: foe.prefix,
    pitch: foe.pitch,
    must: repeated(armament, Math.ceil(batteries)),
    wants: [...PROTECTION.slice(0, Math.round(armour * PROTECTION.length)), ...foe.extras],
    armour,
  }
  const hull = { ...emptyDesign(''), ...levelFor(premise), role: role.id, sm }
  const ship = generateShip(
    hull,
    { role, style, navy, grade: foe.grade, needs: {}, dice: diceFor(premise) },
    rules,
  )
  return ship && assess(withGeneratedName(ship, { role, style, navy, dice: diceFor(premise) }, []), rules)
}

const designsFor = memoisedByOne<Premise, Map<string, Assessment | null>>(() => new Map())

/** The same object for the same recipe, so that what is worked out about it is kept. None if it cannot be built. */
function designFor(premise: Premise, recipe: Recipe): Assessment | null {
  const { sm, armament, batteries, armour } = recipe
  const [known, key] = [designsFor(premise), String([sm, armament, batteries, armour])]
  const found = known.get(key)
  if (found !== undefined) return found
  const whole = batteries < 1 ? designFor(premise, { ...recipe, batteries: 1 }) : designed(premise, recipe)
  const ship =
    whole && batteries < 1 ? assess(withMountsFilled(whole.design, batteries), premise.rules) : whole
  known.set(key, ship && isLegal(ship) ? ship : null)
  return known.get(key) ?? null
}

export function foeFleetFor(premise: Premise, recipe: Recipe): Fleet | null {
  const { foe, navy } = premise
  const assessment = designFor(premise, recipe)
  if (!assessment) return null
  const dice = diceFor(premise)
  const name = anyOf(foe.bands ?? [], dice) ?? navy?.name ?? foe.name
  const shipNames = shuffled(foe.shipNames ?? [], dice)
  const hpLost = Math.round(assessment.hp.value * recipe.damage)
  const fleet = addShips(emptyFleet(name, FLEET_COLOURS[1]), {
    design: assessment.design,
    count: recipe.count,
  })
  const ships = fleet.ships.map((ship, place) => ({
    ...ship,
    name: shipNames[place] ?? ship.name,
    crewScore: recipe.crewScore,
    condition: hpLost > 0 ? { ...FRESH, hpLost } : FRESH,
  }))
  return navy ? inNavy({ ...fleet, ships }, navy) : { ...fleet, ships }
}

/** B19: a merchant for the party to protect, if one can be built. */
export const wardsFor = memoisedByOne((premise: Premise): Fleet[] => {
  const sm = Math.max(
    required(premise.party.designs[0]).sm,
    roleIn('freighter', premise.rules).sizes.least + 1,
  )
  const ship = firstCandidate(
    { ...levelFor(premise), role: 'freighter', sm },
    diceFor(premise),
    premise.rules,
  )
  return ship ? [{ ...fleetOfClass(ship.design, 1), name: 'The merchant' }] : []
})
