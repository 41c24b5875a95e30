// F12
import rows from '@resources/rules/presets.json' with { type: 'json' }
import type { Preset } from './preset'
import { preset } from './schemas/preset'

/** What a campaign can start from. The first is the default. */
export const presets: ReadonlyMap<string, Preset> = new Map(rows.map((row) => [row.id, preset.parse(row)]))
