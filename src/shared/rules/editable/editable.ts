// Every figure of the core that a campaign can change, by its path.
import { CATALOGUES, type Catalogue } from '../campaign-rules'
import { coreRules } from '../core'
import type { Rules } from '../rules'
import { entryFields, type CatalogueEntry } from './entry-fields'
import { nameOf, type Field } from './field'
import { TOPICS } from './house-figures'

export interface PlacedEntry {
  readonly table: Catalogue
  readonly entry: CatalogueEntry
}

export interface Editable {
  readonly field: Field
  /** Tells it from every other: "Fusion torch: Thrust". */
  readonly name: string
  /** The id of the entry that it belongs to, if it does. */
  readonly entryId?: string
}

export function catalogueOf(rules: Rules): PlacedEntry[] {
  return CATALOGUES.flatMap((table) => [...rules[table].values()].map((entry) => ({ table, entry })))
}

/** With paths from the top of the rules. */
export function fieldsOf({ table, entry }: PlacedEntry): Field[] {
  return entryFields(entry).map((field) => ({ ...field, path: `${table}.${entry.id}.${field.path}` }))
}

export function listEditable(): Editable[] {
  return [
    ...TOPICS.flatMap(({ fields }) => fields).map((field) => ({ field, name: nameOf(field) })),
    ...catalogueOf(coreRules).flatMap((placed) =>
      fieldsOf(placed).map((field) => ({
        field,
        name: `${placed.entry.name}: ${nameOf(field)}`,
        entryId: placed.entry.id,
      })),
    ),
  ]
}

let byLowerCasePath: ReadonlyMap<string, Editable> | undefined

/** The path may be in any letter case. There are some two thousand, so they are listed only when first needed. */
export function editableAt(path: string): Editable | undefined {
  byLowerCasePath ??= new Map(listEditable().map((editable) => [editable.field.path.toLowerCase(), editable]))
  return byLowerCasePath.get(path.toLowerCase())
}
