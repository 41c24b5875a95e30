import { NO_CAMPAIGN, type Campaign, type FigureValue } from '@shared/rules/campaign'
import { withFigure, withCustomEntry } from '@shared/rules/campaign-edits'
import { rulesOf } from '@shared/rules/campaign-rules'
import { catalogueOf, editableAt, fieldsOf, listEditable } from '@shared/rules/editable/editable'
import type { Field } from '@shared/rules/editable/field'
import { newCustomEntry, customEntriesOf, PATTERNS } from '@shared/rules/editable/custom-entries'
import fc from 'fast-check'

const fieldsOfEntry = (campaign: Campaign, id: string) =>
  fieldsOf(catalogueOf(rulesOf(campaign)).find(({ entry }) => entry.id === id)!)

/** As the forms would make it. Paths may lead into its own new systems. */
export function changed(figures: Record<string, FigureValue>, base: Partial<Campaign> = {}): Campaign {
  return Object.entries(figures).reduce(
    (campaign, [path, value]) => {
      const field =
        editableAt(path)?.field ??
        fieldsOfEntry(campaign, path.split('.')[1]!).find((one) => one.path === path)!
      return withFigure(campaign, field, value)
    },
    { ...NO_CAMPAIGN, name: 'The Reach', ...base },
  )
}

export function withNew(name: string, pattern: keyof typeof PATTERNS, campaign = changed({})): Campaign {
  return withCustomEntry(campaign, newCustomEntry(name, PATTERNS[pattern], customEntriesOf(campaign)))
}

/** `share` runs from the least that the field allows to the most. */
function valueIn(field: Field, share: number): FigureValue {
  if (field.type === 'flag') return share > 0.5
  if (field.type === 'number' || field.type === 'money') {
    const value = Math.min(field.least + (field.most - field.least) * share, field.most)
    return field.whole ? Math.round(value) : value
  }
  const keys = Object.keys(field.choices)
  if (field.type === 'choice') return keys[Math.round(share * (keys.length - 1))]!
  return [
    ...field.kept,
    ...keys.slice(0, Math.max(Math.round(share * keys.length), Number(field.needsOne ?? 0))),
  ]
}

const EDITABLE = listEditable()
const INVENTED = (Object.keys(PATTERNS) as (keyof typeof PATTERNS)[]).reduce(
  (campaign, pattern) => withNew(`New ${pattern}`, pattern, campaign),
  changed({}),
)
const INVENTED_FIELDS = customEntriesOf(INVENTED).flatMap(({ id }) => fieldsOfEntry(INVENTED, id))

/** One of each new thing, and every figure that there is changed, mostly to one of its limits. */
export const wildCampaign: fc.Arbitrary<Campaign> = fc
  .array(fc.constantFrom(0, 0, 1, 1, 1e-6, 0.37), { minLength: 1, maxLength: 23 })
  .map((shares) => {
    const value = (field: Field, index: number) => valueIn(field, shares[index % shares.length]!)
    const figures = EDITABLE.map(({ field }, index) => [field.path, value(field, index)])
    const own = INVENTED_FIELDS.reduce(
      (campaign, field, index) => withFigure(campaign, field, value(field, index)),
      INVENTED,
    )
    return { ...own, figures: Object.fromEntries(figures) }
  })
