// What is wrong with a fleet, each with an action that mends or shows it.
import type { Action } from '@renderer/action'
import { isLegal } from '@shared/design/assessment'
import { titleOf } from '@shared/design/design'
import { idsOf } from '@shared/fleet/assessed-ships'
import { describeDebt } from '@shared/fleet/bookkeeping'
import { counted, formatMoney, quoted } from '@shared/words'
import type { FleetEditor } from './editor'

export interface FleetWarning {
  readonly message: string
  readonly remedy: Action
}

function classWarnings(editor: FleetEditor): FleetWarning[] {
  return editor.classes.flatMap(({ assessment, drift, vessels }): FleetWarning[] => {
    const name = quoted(titleOf(assessment.design))
    if (drift && drift.undecided.length > 0) {
      const message = `${name} has changed in the library since ${counted(drift.undecided.length, 'ship was', 'ships were')} built.`
      return [{ message, remedy: { label: 'See what differs', run: () => (editor.tab = 'Classes') } }]
    }
    if (isLegal(assessment)) return []
    const message = `${name} is not a legal design. ${assessment.problems[0]?.message}`
    return [{ message, remedy: { label: 'Select its ships', run: () => editor.select(idsOf(vessels)) } }]
  })
}

function hangarWarnings(editor: FleetEditor): FleetWarning[] {
  return [...editor.berths.values()].flatMap(({ fault, craft }) =>
    fault
      ? { message: fault, remedy: { label: 'Select its craft', run: () => editor.select(idsOf(craft)) } }
      : [],
  )
}

function budgetWarnings({ fleet, totals: { cost }, apply }: FleetEditor): FleetWarning[] {
  if (fleet.budget === 0 || cost.value <= fleet.budget) return []
  return [
    {
      message: `The fleet is ${formatMoney(cost.value - fleet.budget)} over its budget.`,
      remedy: {
        label: `Raise the budget to ${formatMoney(cost.value)}`,
        run: () => apply({ ...fleet, budget: cost.value }),
      },
    },
  ]
}

function purseWarnings(editor: FleetEditor): FleetWarning[] {
  const { purse = 0, ships } = editor.fleet
  const debts = ships.flatMap((ship) =>
    (ship.purse ?? 0) < 0
      ? { message: describeDebt(ship), remedy: { label: 'Select her', run: () => editor.select([ship.id]) } }
      : [],
  )
  const remedy = { label: 'See the purse', run: () => (editor.tab = 'Fleet') }
  return purse < 0 ? [{ message: describeDebt(editor.fleet), remedy }, ...debts] : debts
}

export function fleetWarningsOf(editor: FleetEditor): FleetWarning[] {
  return [
    ...classWarnings(editor),
    ...hangarWarnings(editor),
    ...budgetWarnings(editor),
    ...purseWarnings(editor),
  ]
}
