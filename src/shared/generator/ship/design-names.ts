// A new design's name, class and line of notes.
import names from '@resources/generator/names.json' with { type: 'json' }
import type { Design } from '../../design/design'
import type { Figures } from '../../design/figures'
import { isVolatile } from '../../design/hazards'
import { freeName } from '../../design/unique-names'
import { required } from '../../required'
import { namesFrom } from '../../rules/navy'
import { capitalised } from '../../words'
import { anyOf, favouring } from '../choosing'
import type { Brief } from './build-plan'

const SLUGGISH_G = 0.05
const SHORT_LEGS_KMS = 8

/** The worst that a buyer should know. It has no figures, which a refit would make untrue. */
function drawbackOf(figures: Figures): string[] {
  const { installedSystems, mainDrive, accelerationG, deltaVKms } = figures
  if (installedSystems.some((installed) => isVolatile(installed, figures)))
    return ['One unlucky hit could blow it up.']
  if (mainDrive && accelerationG.value < SLUGGISH_G) return ['It takes days to gather speed.']
  return deltaVKms && deltaVKms.value < SHORT_LEGS_KMS ? ['Every burn has to count.'] : []
}

export function withGeneratedName(
  figures: Figures,
  { role, style, navy, dice }: Pick<Brief, 'role' | 'style' | 'navy' | 'dice'>,
  taken: readonly string[],
): Design {
  const { design } = figures
  const pool = navy ? namesFrom(navy, 'classNames') : names.classes[role.id]
  const kind = required(role.classes.findLast(({ from }) => from <= design.sm) ?? role.classes[0])
  return {
    ...design,
    name: freeName(
      required(
        anyOf(
          favouring(pool, (name) => !taken.includes(name)),
          dice,
        ),
      ),
      taken,
    ),
    class: capitalised(`${style.prefix} ${kind.name}`),
    notes: [style.pitch, ...drawbackOf(figures)].join(' '),
  }
}
