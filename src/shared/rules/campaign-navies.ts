// A campaign's own navies. The form and the file reader hold them to the same terms.
import { failure, success, type Result } from '../result'
import { searchable } from '../search'
import { quoted } from '../words'
import type { Campaign } from './campaign'
import { rulesOf } from './campaign-rules'
import { markOf, NAVY_LIMITS, prefixed, stemsOf, type Navy } from './navy'
import { withValueAt } from './paths'
import type { Rules } from './rules'

/** Without what the rules have no weapon, drive or armour for. */
function knownTo({ weaponTypes, systems }: Rules, { weapons, drive, armour, ...navy }: Navy): Navy {
  return {
    ...navy,
    weapons: weapons.filter((id) => weaponTypes.has(id)),
    ...(systems.get(drive ?? '')?.kind === 'engine' && { drive }),
    ...(systems.get(armour ?? '')?.kind === 'armour' && { armour }),
  }
}

function faultOf(navy: Navy, rules: Rules): string | undefined {
  if (!navy.name) return 'Give the navy a name.'
  const known = knownTo(rules, navy)
  const lists = [navy.shipNames, navy.classNames]
  const strays = {
    weapon: navy.weapons.find((id) => !known.weapons.includes(id)),
    drive: known.drive ? undefined : navy.drive,
    armour: known.armour ? undefined : navy.armour,
  }
  for (const [kind, id] of Object.entries(strays))
    if (id) return `${quoted(navy.name)} favours ${quoted(id)}, which is no ${kind} in the catalogue.`
  if (lists.some(({ length }) => length > NAVY_LIMITS.names))
    return `A list can have ${NAVY_LIMITS.names} names at most.`
  const long = lists.flat().find(({ length }) => length > NAVY_LIMITS.name)
  return long && `${quoted(long)} is too long. A name can have ${NAVY_LIMITS.name} characters at most.`
}

function namesOf(navy: Navy): string[] {
  const names = [navy.name, ...navy.shipNames, ...navy.classNames]
  return [markOf(navy), ...names, ...names.map((name) => prefixed(name, navy.prefix))]
}

/** The first name or prefix that two of them share, or would share once a list had run out. */
function sharedName(navies: readonly Navy[]): string | undefined {
  const named = navies.flatMap((navy) => namesOf(navy).map((name) => ({ name, navy })))
  const owners = new Map(named.map((one) => [searchable(one.name), one]))
  for (const { name, navy } of named) {
    const other = stemsOf(name)
      .flatMap((stem) => owners.get(stem) ?? [])
      .find((one) => one.navy !== navy)
    if (!other) continue
    if (searchable(navy.name) === searchable(other.navy.name))
      return `Two navies are called ${quoted(navy.name)}. Rename one.`
    const numbered = searchable(name) === searchable(other.name) ? '' : `, numbered as ${quoted(name)}`
    return `${quoted(navy.name)} and ${quoted(other.navy.name)} both have ${quoted(other.name)}${numbered}. Two navies never share a name.`
  }
  return undefined
}

/** With none, it goes back to its preset's. */
export function withNavies(campaign: Campaign, navies: readonly Navy[] | undefined): Result<Campaign> {
  if (navies && navies.length > NAVY_LIMITS.navies)
    return failure('too-many', `A campaign can have ${NAVY_LIMITS.navies} navies at most.`)
  const fault =
    navies?.map((navy) => faultOf(navy, rulesOf(campaign))).find(Boolean) ?? sharedName(navies ?? [])
  return fault ? failure('invalid', fault) : success(withValueAt(campaign, 'navies', navies))
}

/** New rules under the name, notes and navies that a campaign had. A navy forgets a system that is gone. */
export function withDescriptionOf({ name, notes, navies }: Campaign, campaign: Campaign): Campaign {
  const kept = navies?.map((navy) => knownTo(rulesOf(campaign), navy))
  return withValueAt({ ...campaign, name, notes }, 'navies', kept)
}
