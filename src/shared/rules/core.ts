// The game as it ships. Its data is checked against schemas/ by the tests, not at each start: the validator
// would be a quarter of the start-up script.
import armour from '@resources/rules/armour.json' with { type: 'json' }
import batteries from '@resources/rules/batteries.json' with { type: 'json' }
import battle from '@resources/rules/battle.json' with { type: 'json' }
import construction from '@resources/rules/construction.json' with { type: 'json' }
import engines from '@resources/rules/engines.json' with { type: 'json' }
import features from '@resources/rules/features.json' with { type: 'json' }
import flight from '@resources/rules/flight.json' with { type: 'json' }
import fuels from '@resources/rules/fuels.json' with { type: 'json' }
import gunnery from '@resources/rules/gunnery.json' with { type: 'json' }
import hulls from '@resources/rules/hulls.json' with { type: 'json' }
import power from '@resources/rules/power.json' with { type: 'json' }
import rooms from '@resources/rules/rooms.json' with { type: 'json' }
import systems from '@resources/rules/systems.json' with { type: 'json' }
import weaponSizes from '@resources/rules/weapon-sizes.json' with { type: 'json' }
import weapons from '@resources/rules/weapons.json' with { type: 'json' }
import { NO_CAMPAIGN, settingOf } from './campaign'
import { SM_RANGE } from './entry'
import type { MapScale } from './flight'
import { DEFAULT_OPTIONS, type Rules } from './rules'

// What a row means by leaving a field out.
const ENTRY = {
  tl: 0,
  superscience: false,
  minSm: SM_RANGE.least,
  maxSm: SM_RANGE.most,
  source: 'SS',
  house: false,
  note: '',
}
const SYSTEM = { ...ENTRY, powerUsed: 0, workspaces: 'standard', gives: {}, traits: [] }
const ENGINE = { ...SYSTEM, options: [] }
const FEATURE = { ...ENTRY, feltGFactor: 1, berthSpaceFactor: 1 }
const ROOM = { ...ENTRY, price: 0, berths: 0, sleepers: 0, cargoTons: 0 }
const WEAPON = { ...ENTRY, minSize: 0, divisor: 1, burning: false, interceptRating: 0, defensive: false }

function byId(rows: readonly { id: string }[], defaults: object): ReadonlyMap<string, object> {
  return new Map(rows.map((row) => [row.id, { ...defaults, ...row }]))
}

export const coreRules = {
  campaign: settingOf(NO_CAMPAIGN, flight.scales[0] as MapScale),
  options: DEFAULT_OPTIONS,
  hulls,
  systems: new Map([
    ...byId([...armour, ...batteries, ...systems], SYSTEM),
    ...byId(engines, ENGINE),
    ...byId(power, SYSTEM),
  ]),
  features: byId(features, FEATURE),
  rooms: byId(rooms, ROOM),
  fuels: byId(fuels, { volatile: false }),
  weaponTypes: byId(weapons, WEAPON),
  weaponSizes,
  construction,
  flight,
  gunnery,
  battle,
} as unknown as Rules
