// F12. The build runs this file and ships only what it exports, which must therefore be data.
import rows from '@resources/rules/presets.json' with { type: 'json' }
import type { Preset } from './preset'
import { preset } from './schemas/preset'

/** What a campaign can start from. The first is the default. */
export const presets: ReadonlyMap<string, Preset> = new Map(rows.map((row) => [row.id, preset.parse(row)]))
