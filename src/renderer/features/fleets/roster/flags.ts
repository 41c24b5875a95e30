import { isLegal } from '@shared/design/assessment'
import { titleOf } from '@shared/design/design'
import { isInService, STATUSES } from '@shared/fleet/fleet'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { hasFired } from '@shared/fleet/supplies'
import { counted } from '@shared/words'
import type { FleetEditor } from '../editor'

export interface Flag {
  readonly text: string
  readonly tone?: 'warning' | 'error'
}

/** All that sets a ship apart from a whole, active one, the gravest first. */
export function flagsOf(
  { ship, assessment, currentStats: { hull }, lostWithCarrier }: Vessel,
  isOutdated: boolean,
  { berths, vesselsById }: FleetEditor,
): Flag[] {
  const systemsOut = Object.keys(ship.condition.systems).length
  const carrier = vesselsById.get(ship.carriedBy ?? '')
  const isStage = berths.get(ship.carriedBy ?? '')?.stage?.ship === ship
  const berth = berths.get(ship.id)
  const flags: (Flag | false | undefined)[] = [
    ship.status !== 'active' && {
      text: STATUSES[ship.status],
      tone: isInService(ship) ? undefined : 'error',
    },
    isInService(ship) && lostWithCarrier && { text: 'Lost with its carrier', tone: 'error' },
    isInService(ship) && hull.kind === 'destroyed' && { text: 'Hull destroyed', tone: 'error' },
    isInService(ship) && hull.kind === 'failing' && { text: `Hull roll ${hull.rollAtMost}`, tone: 'error' },
    isOutdated && { text: 'Class changed', tone: 'warning' },
    systemsOut > 0 && { text: `${counted(systemsOut, 'system')} out`, tone: 'warning' },
    !isLegal(assessment) && { text: 'Has errors', tone: 'error' },
    berth &&
      (berth.fault
        ? { text: 'Overloaded', tone: 'warning' }
        : { text: `Carries ${berth.craft.length + Number(!!berth.stage)}` }),
    carrier && { text: `${isStage ? 'Stage of' : 'Aboard'} ${titleOf(carrier.ship)}` },
    hasFired(ship.condition) && { text: 'To rearm' },
  ]
  return flags.flatMap((flag) => flag || [])
}
