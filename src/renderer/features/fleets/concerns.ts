// What about a fleet wants the GM's eye, each with a way to it.
import type { Action } from '@renderer/action'
import { isLegal } from '@shared/design/assessment'
import { titleOf } from '@shared/design/design'
import { idsOf } from '@shared/fleet/assessed-ships'
import { counted, formatMoney, quoted } from '@shared/words'
import type { FleetEditor } from './editor'

export interface Concern {
  readonly message: string
  readonly remedy: Action
}

function classConcerns(editor: FleetEditor): Concern[] {
  return editor.classes.flatMap(({ assessment, drift, vessels }): Concern[] => {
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

function hangarConcerns(editor: FleetEditor): Concern[] {
  return [...editor.berths.values()].flatMap(({ fault, craft }) =>
    fault
      ? { message: fault, remedy: { label: 'Select its craft', run: () => editor.select(idsOf(craft)) } }
      : [],
  )
}

function budgetConcerns({ fleet, totals: { cost }, apply }: FleetEditor): Concern[] {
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

export function concernsOf(editor: FleetEditor): Concern[] {
  return [...classConcerns(editor), ...hangarConcerns(editor), ...budgetConcerns(editor)]
}
