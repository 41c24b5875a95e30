// How each kind of typed figure is read and shown, to be bound to a field.
import { formatSpeed, type Readout } from '@shared/flight/readout'
import { NEARLY_C_KMS } from '@shared/flight/relativity'
import { parseDistanceIn, parseSpeedIn } from '@shared/flight/parse-in-units'
import { formatDistance } from '@shared/magnitudes'
import { parseDistance, parseNumber, parseTime, type Limits } from '@shared/quantities'
import { failure, type Result } from '@shared/result'
import { YEAR_SECONDS } from '@shared/units'
import { formatDuration, formatExact, formatKm } from '@shared/words'

export const LONGEST_SECONDS = 1e6 * YEAR_SECONDS

export interface FieldFormat {
  readonly parse: (text: string) => Result<number>
  readonly format: (value: number) => string
}

export function speedField(readout: Readout, limits?: Limits): FieldFormat {
  return {
    parse(text) {
      const speed = parseSpeedIn(text, readout, limits)
      const isTooFast = speed.ok && Math.abs(speed.value) > NEARLY_C_KMS
      return isTooFast ? failure('out-of-range', 'It must be slower than light.') : speed
    },
    format: (kms) => formatSpeed(kms, readout),
  }
}

export function distanceField(readout: Readout, limits?: Limits): FieldFormat {
  return { parse: (text) => parseDistanceIn(text, readout, limits), format: formatDistance }
}

export function numberField(limits: Limits): FieldFormat {
  return { parse: (text) => parseNumber(text, limits), format: formatExact }
}

export function percentField(limits: Limits): FieldFormat {
  return {
    parse: (text) => parseNumber(text.replace(/%\s*$/, ''), limits),
    format: (percent) => `${formatExact(percent)}%`,
  }
}

export const TIME_FIELD: FieldFormat = {
  parse: (text) => parseTime(text, { positive: true, most: LONGEST_SECONDS }),
  format: formatDuration,
}

export const KM_FIELD: FieldFormat = {
  parse: (text) => parseDistance(text, { positive: true, unit: 'km' }),
  format: formatKm,
}
