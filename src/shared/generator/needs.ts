// The least that a generated ship must do.
import type { Figures } from '../design/figures'
import { parseAcceleration, parseMass, parseNumber, parseSpeed, type Parser } from '../quantities'
import { counted, formatExact, formatG, formatKms, formatTons } from '../words'

interface Need {
  readonly label: string
  readonly figureOf: (figures: Figures) => number
  readonly parse: Parser
  readonly format: (amount: number) => string
  /** As it stands in a sentence. */
  readonly describe: (amount: number) => string
}

const parseCount: Parser = (text) => parseNumber(text, { least: 0, whole: true })

/** Where they cannot all be met, the earlier ones are kept. */
export const NEEDS = {
  ftlRating: {
    label: 'FTL rating',
    figureOf: ({ ftlRating }) => ftlRating.value,
    parse: parseCount,
    format: formatExact,
    describe: (rating) => `an FTL rating of ${formatExact(rating)}`,
  },
  berths: {
    label: 'Berths',
    figureOf: ({ berths }) => berths.value,
    parse: parseCount,
    format: formatExact,
    describe: (berths) => counted(berths, 'berth'),
  },
  hangarTons: {
    label: 'Hangars',
    figureOf: ({ hangarTons }) => hangarTons.value,
    parse: parseMass,
    format: formatTons,
    describe: (tons) => `${formatTons(tons)} of hangar space`,
  },
  cargoTons: {
    label: 'Cargo',
    figureOf: ({ cargoTons }) => cargoTons.value,
    parse: parseMass,
    format: formatTons,
    describe: (tons) => `${formatTons(tons)} of cargo`,
  },
  accelerationG: {
    label: 'Acceleration',
    figureOf: ({ accelerationG }) => accelerationG.value,
    parse: parseAcceleration,
    format: formatG,
    describe: (g) => `${formatG(g)} of acceleration`,
  },
  deltaVKms: {
    label: 'Delta-v',
    figureOf: ({ deltaVKms, mainDrive }) => deltaVKms?.value ?? (mainDrive ? Infinity : 0),
    parse: parseSpeed,
    format: formatKms,
    describe: (kms) => `${formatKms(kms)} of delta-v`,
  },
} as const satisfies Record<string, Need>

export type NeedId = keyof typeof NEEDS
/** One that is left out, or 0, asks for nothing. */
export type Needs = Readonly<Partial<Record<NeedId, number>>>

export const NEED_IDS = Object.keys(NEEDS) as readonly NeedId[]

export function asksForDrive({ accelerationG, deltaVKms }: Needs): boolean {
  return Boolean(accelerationG || deltaVKms)
}

export function meets(figures: Figures, needs: Needs): boolean {
  return NEED_IDS.every((id) => NEEDS[id].figureOf(figures) >= (needs[id] ?? 0))
}
