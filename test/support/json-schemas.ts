// The published JSON Schemas, made from the readers' own. A test keeps resources/schemas in step.
import * as z from 'zod'
import { ENCOUNTER_FILE, encounterFields } from '@shared/formats/encounter-file'
import type { FileFormat } from '@shared/formats/envelope'
import { FLEET_FILE, fleetFields } from '@shared/formats/fleet-file'
import { campaignFields, HOUSE_RULES_FILE } from '@shared/formats/house-rules-file'
import { designFields, NEEDED_UNLESS_PRINTED, SHIP_FILE } from '@shared/formats/ship-file'

type Schema = z.core.JSONSchema.JSONSchema

function fileSchema(contents: z.ZodType, { id, name, version }: FileFormat): Schema {
  const {
    properties,
    required = [],
    ...rest
  } = z.toJSONSchema(contents, {
    io: 'input',
    // A choice is read as any text and then checked, but the schema should list what it may be.
    override({ zodSchema, jsonSchema }) {
      if (zodSchema instanceof z.ZodPipe && zodSchema.out instanceof z.ZodEnum)
        jsonSchema.enum = zodSchema.out.options
    },
  })
  return {
    ...rest,
    title: `Fleetwright ${name} file`,
    properties: {
      format: { const: id },
      version: { type: 'integer', minimum: 1, maximum: version },
      ...properties,
    },
    required: ['format', 'version', ...required],
  }
}

export function houseRulesSchema(): Schema {
  return fileSchema(campaignFields, HOUSE_RULES_FILE)
}

/** House rules have a schema of their own, many times the size of a ship's. */
function carrying(file: Schema): Schema {
  const houseRules = {
    type: 'object',
    description: 'A house rules file: see house-rules.schema.json.',
  } as const
  return { ...file, properties: { ...file.properties, houseRules } }
}

/** A carried craft's fields refer to the ship's own, which are at `place`. */
function designSchema(place: string): Schema {
  const needed = { if: { required: ['printed'] }, else: { required: [...NEEDED_UNLESS_PRINTED] } }
  const ship = fileSchema(designFields, SHIP_FILE)
  const { craftComplement, ...own } = ship.properties!
  const craftClass = (craftComplement as Schema).items as Schema
  const shared = Object.keys(own).map((field) => [field, { $ref: `${place}/properties/${field}` }])
  craftClass.properties!.design = {
    type: 'object',
    properties: { ...Object.fromEntries(shared), craftComplement: { type: 'array', maxItems: 0 } },
    required: ['name', 'sm'],
    ...needed,
  }
  return { ...ship, ...needed }
}

export function shipSchema(): Schema {
  return carrying(designSchema('#'))
}

/** It holds the ship's schema, as a fleet file holds ship files. */
export function fleetSchema(): Schema {
  const fleet = carrying(fileSchema(fleetFields, FLEET_FILE))
  const designs = { type: 'object', additionalProperties: { $ref: '#/$defs/ship' } } as const
  return {
    ...fleet,
    properties: { ...fleet.properties, designs },
    $defs: { ship: { ...designSchema('#/$defs/ship'), $schema: undefined } },
  }
}

export function encounterSchema(): Schema {
  return carrying(fileSchema(encounterFields, ENCOUNTER_FILE))
}
