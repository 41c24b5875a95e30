import { MAX_COUNT } from '@shared/design/design'
import { SLOTS, slotsIn } from '@shared/design/slots'
import { battery, designWith, type Slots } from '../../support/ships'

const fill = (slots: readonly string[], part: Slots['front-1']): Slots =>
  Object.fromEntries(slots.map((slot) => [slot, part]))
const inOrder = (systems: string[]): Slots => Object.fromEntries(systems.map((id, i) => [SLOTS[i], id]))

export const EXTREMES = {
  'an empty hull': designWith({}),
  'engines in every slot': designWith(fill(SLOTS, 'fusion-torch')),
  'seven batteries to a section': designWith(
    {
      ...fill(slotsIn('front'), battery('medium', 'missile', 3)),
      ...fill(slotsIn('centre'), battery('tertiary', 'laser', MAX_COUNT, 'turret')),
      ...fill(slotsIn('rear'), battery('major', 'railgun', 1, 'turret', ['aft'])),
    },
    { sm: 5 },
  ),
  'nothing but armour': designWith(fill(SLOTS, 'armour-exotic-laminate'), { sm: 15 }),
  'half a spinal mount': designWith({ 'centre-core': 'battery-spinal', 'rear-2': 'battery-spinal' }),
  'a spinal mount in every slot': designWith(fill(SLOTS, battery('spinal', 'railgun')), { sm: 5 }),
  'an upper stage': designWith(
    {
      ...fill(slotsIn('front'), 'upper-stage'),
      'front-core': 'control-room',
      ...fill(slotsIn('centre').slice(0, 6), 'fuel-tank'),
      ...fill(['rear-1', 'rear-2', 'rear-3'], 'chemical-rocket'),
      ...fill(['rear-4', 'rear-5'], 'fuel-tank'),
      'rear-6': 'soft-landing',
    },
    { features: ['streamlined'] },
  ),
  'one of everything rare': designWith(
    inOrder([
      ...[
        'ramscoop',
        'lightsail',
        'open-space',
        'cloaking-device',
        'house:grav-sail',
        'robot-arm',
        'fuel-cell',
      ],
      ...['jump-gate', 'solar-panel', 'fabricator', 'refinery', 'engine-room', 'magsail', 'stardrive'],
      ...[
        'ion-drive',
        'orion-drive',
        'force-screen-light',
        'hangar-bay',
        'jet-engine',
        'mining',
        'passenger-seating',
      ],
    ]),
    { sm: 10, features: ['spin-gravity', 'exposed-radiators'] },
  ),
}
