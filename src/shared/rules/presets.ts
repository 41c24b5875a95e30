// F12
import rows from '@resources/rules/presets.json' with { type: 'json' }
import type { Preset } from './preset'

const UNLESS_SAID = { countsThrustPoints: false, stardriveSpinUpMinutes: 0 }

/** What a campaign can start from. The first is the default. */
export const presets: ReadonlyMap<string, Preset> = new Map(
  rows.map((row) => [row.id, { ...UNLESS_SAID, ...row } as Preset]),
)
