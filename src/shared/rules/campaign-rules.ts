// Lays a campaign over the core. It trusts the campaign, which is checked when it is edited or imported.
import { memoised } from '../memo'
import { NO_CAMPAIGN, settingOf, type Campaign } from './campaign'
import { coreRules } from './core'
import { required, type Entry } from './entry'
import type { MapScale } from './flight'
import { isWithin, withValueAt } from './paths'
import type { Rules } from './rules'

/** The tables whose rows can be banned and changed. No two rows in them share an id. */
export const CATALOGUES = ['systems', 'weaponTypes', 'features', 'rooms'] as const
export type Catalogue = (typeof CATALOGUES)[number]

function marked<E extends Entry>(entry: E, table: Catalogue, campaign: Campaign): E {
  const { banned, tlCeiling, figures } = campaign
  const barred = banned.includes(entry.id) ? 'banned' : entry.tl > tlCeiling ? 'tl-ceiling' : undefined
  const changed = Object.keys(figures)
    .filter((path) => isWithin(path, `${table}.${entry.id}`))
    .map((path) => path.split('.').slice(2).join('.'))
  return { ...entry, ...(barred && { barred }), ...(changed.length > 0 && { changed }) }
}

function scaleOf({ scale }: Campaign, listed: readonly MapScale[]): MapScale {
  if (typeof scale === 'string') return required(listed.find(({ id }) => id === scale))
  const { hexKm, roundSeconds } = scale
  return { id: 'campaign', name: 'Campaign', hex: { amount: hexKm, unit: 'km' }, roundSeconds, source: 'GM' }
}

const merged = memoised((campaign: Campaign, core: Rules): Rules => {
  const rules = Object.entries(campaign.figures).reduce(
    (earlier, [path, value]) => withValueAt(earlier, path, value),
    core,
  )
  const table = <E extends Entry>(name: Catalogue, rows: readonly E[]): Map<string, E> =>
    new Map(rows.map((row) => [row.id, marked(row, name, campaign)]))
  const { flight } = rules
  const scale = scaleOf(campaign, flight.scales)
  return {
    ...rules,
    campaign: settingOf(campaign, scale),
    options: { ...rules.options, ...campaign.options },
    systems: table('systems', [...rules.systems.values(), ...campaign.newSystems]),
    weaponTypes: table('weaponTypes', [...rules.weaponTypes.values(), ...campaign.newWeapons]),
    features: table('features', [...rules.features.values()]),
    rooms: table('rooms', [...rules.rooms.values()]),
    flight: {
      ...flight,
      scales: [...new Set([...flight.scales, scale])],
      trips: [...flight.trips, ...campaign.trips],
    },
  }
})

export function rulesOf(campaign: Campaign): Rules {
  return campaign === NO_CAMPAIGN ? coreRules : merged(campaign, coreRules)
}

/** Differs between campaigns under which a design may have other figures or problems. */
export function fingerprintOf(campaign: Campaign): string {
  const { tlCeiling, options, banned, figures, newSystems, newWeapons } = campaign
  let hash = 0n
  for (const letter of JSON.stringify([tlCeiling, options, banned, figures, newSystems, newWeapons]))
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n)
  return hash.toString(36)
}
