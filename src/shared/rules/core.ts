import armour from '@resources/rules/armour.json'
import batteries from '@resources/rules/batteries.json'
import constructionTables from '@resources/rules/construction.json'
import engines from '@resources/rules/engines.json'
import features from '@resources/rules/features.json'
import flightTables from '@resources/rules/flight.json'
import fuels from '@resources/rules/fuels.json'
import gunneryTables from '@resources/rules/gunnery.json'
import hulls from '@resources/rules/hulls.json'
import power from '@resources/rules/power.json'
import presets from '@resources/rules/presets.json'
import rooms from '@resources/rules/rooms.json'
import systems from '@resources/rules/systems.json'
import weaponSizes from '@resources/rules/weapon-sizes.json'
import weapons from '@resources/rules/weapons.json'
import type * as z from 'zod'
import { construction, feature, fuel, room } from './construction'
import { flight } from './flight'
import { gunnery } from './gunnery'
import { hull } from './hull'
import { preset } from './preset'
import { DEFAULT_OPTIONS, type Rules } from './rules'
import { system } from './system'
import { weaponSize, weaponType } from './weapon'

function byId<Row extends { id: string }>(schema: z.ZodType<Row>, rows: unknown[]): ReadonlyMap<string, Row> {
  return new Map(rows.map((row) => schema.parse(row)).map((row) => [row.id, row]))
}

/** The game as it ships, checked against its schemas. */
export const coreRules: Rules = {
  options: DEFAULT_OPTIONS,
  hulls: hull.array().parse(hulls),
  systems: byId(system, [...armour, ...batteries, ...systems, ...engines, ...power]),
  features: byId(feature, features),
  rooms: byId(room, rooms),
  fuels: byId(fuel, fuels),
  weaponTypes: byId(weaponType, weapons),
  weaponSizes: weaponSize.array().parse(weaponSizes),
  construction: construction.parse(constructionTables),
  flight: flight.parse(flightTables),
  gunnery: gunnery.parse(gunneryTables),
  presets: byId(preset, presets),
}
