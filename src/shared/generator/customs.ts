// F12: how ships are usually built in a campaign's setting, and by one of its navies. What is allowed there is for
// the rules to say.
import settings from '@resources/generator/settings.json' with { type: 'json' }
import type * as z from 'zod'
import type { Navy } from '../rules/navy'
import type { Rules } from '../rules/rules'
import { isOffensive, type WeaponType } from '../rules/weapon'
import { favouring } from './choosing'
import { ARMAMENTS, roleOf, type ArmamentStyle, type Job, type Role, type RoleId } from './roles'
import { customs } from './schemas'

export type Customs = z.infer<typeof customs>

const BY_PRESET = new Map(Object.entries(settings).map(([id, row]) => [id, customs.parse(row)]))
const NO_CUSTOMS = customs.parse({})

/** The weapons that can go in each kind of battery. */
export const SUITS: Readonly<Record<ArmamentStyle['weapon'], (type: WeaponType) => boolean>> = {
  any: isOffensive,
  piercing: isOffensive,
  beam: (type) => type.kind === 'beam' && isOffensive(type),
  missile: (type) => type.kind === 'projectile' && !type.rounds.includes('unguided'),
  defensive: ({ interceptRating }) => interceptRating > 0,
}

/** For each battery that takes one kind of weapon, the battery of its size that takes any. */
const STAND_INS = [
  ['missiles', 'bow-guns'],
  ['main-beam', 'main-gun'],
] as const

export function customsOf({ campaign }: Rules): Customs {
  return BY_PRESET.get(campaign.preset) ?? NO_CUSTOMS
}

/** The role of the craft that the setting's carriers carry. */
export function wingRoleIn(rules: Rules): RoleId {
  return roleIn('carrier', rules).wing ?? 'fighter'
}

/** A navy that favours no missile builds no missile boats, and fits its own guns where others add a launcher. */
function armedBy({ weapons }: Navy, role: Role, rules: Rules): Role {
  const favoured = weapons.flatMap((id) => rules.weaponTypes.get(id) ?? []).filter(isOffensive)
  if (favoured.length === 0) return role
  const shunned = new Map<Job, Job>(STAND_INS.filter(([job]) => !favoured.some(SUITS[ARMAMENTS[job].weapon])))
  const refitted = (jobs: readonly Job[]): Job[] => jobs.map((job) => shunned.get(job) ?? job)
  return {
    ...role,
    fill: refitted(role.fill),
    carries: role.carries && refitted(role.carries),
    styles: favouring(role.styles, ({ must }) => !must.some((job) => shunned.has(job))).map((style) => ({
      ...style,
      wants: refitted(style.wants),
    })),
  }
}

/** The role as the setting fills it, or as one of its navies does. */
export function roleIn(id: RoleId, rules: Rules, navy?: Navy): Role {
  const role = { ...roleOf(id), ...customsOf(rules).roles[id] }
  return navy ? armedBy(navy, role, rules) : role
}
