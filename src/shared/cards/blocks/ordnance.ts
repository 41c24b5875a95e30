// G6 and G7
import type { Ordnance } from '../../design/design'
import type { Figures } from '../../design/figures'
import { describeOrdnance } from '../../design/ordnance'
import { formatDamage } from '../../dice'
import { bandsOf } from '../../gunnery/beams'
import { bombLaser, cloudSeconds, pelletHits } from '../../gunnery/packs'
import { SM_RANGE } from '../../rules/ranges'
import type { Rules } from '../../rules/rules'
import { formatDuration, formatExact, formatG, formatKm, formatSm } from '../../words'
import { lineRows, space, type Block } from '../typesetting/rows'
import { flow, plain, soft, strong, type TextLine } from '../typesetting/text'

const TARGET = { sm: SM_RANGE.least, accelerationG: 1 }

function pellets({ tons }: Ordnance, rules: Rules): TextLine[] {
  const { damage, launchKms, sideOnFactor } = rules.gunnery.pellets
  const hits = Object.values(rules.hulls).map(({ sm }) =>
    formatExact(pelletHits(tons, 0, { ...TARGET, sm }, false, rules)),
  )
  return [
    [strong(`${formatDamage(damage)}×RV`), soft(`a pellet, RV ${launchKms} + closing`)],
    [
      soft(`sure at ${formatG(TARGET.accelerationG)} for`),
      plain(formatDuration(cloudSeconds(tons, TARGET, rules))),
    ],
    [soft(`hits from ${formatSm(TARGET.sm)} up`), plain(hits.join('/')), soft(`×${sideOnFactor} side on`)],
  ]
}

function beam({ tons }: Ordnance, rules: Rules): TextLine[] {
  const { damage, halfRangeKm } = bombLaser(tons, rules)
  return bandsOf(damage, halfRangeKm).map((band) => [
    strong(`${formatDamage(band.damage)}(${rules.gunnery.bombLasers.divisor})`),
    soft(`to ${formatKm(band.toKm)}`),
  ])
}

export function ordnanceBlock({ design, rules }: Figures, width: number): Block {
  const lines = design.ordnance.flatMap((load) =>
    flow(
      [[strong(describeOrdnance(load, rules))], ...(load.type === 'kkmp' ? pellets : beam)(load, rules)],
      width,
    ),
  )
  return { name: 'ordnance', head: [space(4)], rows: lineRows(width, lines) }
}
