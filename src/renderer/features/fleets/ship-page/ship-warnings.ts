// What is wrong with one ship, each with an action that shows it.
import { problemsOf } from '@shared/design/assessment'
import { lossOf, type Vessel } from '@shared/fleet/assessed-ships'
import { describeDebt, payerOf } from '@shared/fleet/bookkeeping'
import { STATUSES } from '@shared/fleet/fleet'
import { cargoLoadOf } from '@shared/fleet/ships-papers'
import { fuelOf } from '@shared/fleet/supplies'
import { cargoRoomOf } from '@shared/ship/cargo-room'
import { isDamaged } from '@shared/ship/condition'
import { formatTons, inSentence } from '@shared/words'
import type { FleetEditor } from '../editor'
import type { FleetWarning } from '../warnings'

export type ShipTab = 'People' | 'Damage' | 'Stores' | 'Power' | 'Cargo' | 'Ship'

export function shipWarningsOf(
  { fleet, classes, berths }: FleetEditor,
  vessel: Vessel,
  open: (tab: ShipTab) => unknown,
  showPurse: () => unknown,
): FleetWarning[] {
  const { ship, assessment } = vessel
  const loss = lossOf(vessel)
  const payer = payerOf(fleet, ship)
  const excess = cargoLoadOf(ship) - (cargoRoomOf(assessment, ship.condition)?.value ?? Infinity)
  const hasDrifted = classes.some(({ drift }) => drift?.undecided.includes(vessel))
  const [error] = problemsOf(assessment, 'error')
  const warning = (
    message: string | false | null | undefined,
    label: string,
    run: () => unknown,
  ): FleetWarning[] => (message ? [{ message, remedy: { label, run } }] : [])
  return [
    ...warning(loss && `She is ${inSentence(STATUSES[loss])}.`, 'See her status', () => open('Ship')),
    ...warning(payer && (payer.purse ?? 0) < 0 && describeDebt(payer), 'See the purse', showPurse),
    ...warning(
      excess > 0 && `Her cargo is ${formatTons(excess)} more than her holds take.`,
      'See the manifest',
      () => open('Cargo'),
    ),
    ...warning(hasDrifted && 'Her design has changed since she was built.', 'Price the refit', () =>
      open('Ship'),
    ),
    ...warning(isDamaged(ship.condition) && 'She is damaged.', 'See the damage', () => open('Damage')),
    ...warning(fuelOf(vessel).some(({ left }) => left === 0) && 'She is out of fuel.', 'See her stores', () =>
      open('Stores'),
    ),
    ...warning(berths.get(ship.id)?.fault, 'See her craft', () => open('Ship')),
    ...warning(error && `Her design is not legal. ${error.message}`, 'See her design', () => open('Ship')),
  ]
}
