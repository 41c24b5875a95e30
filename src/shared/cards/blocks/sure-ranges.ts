// G3 and G4, with no closing speed.
import type { Weapon } from '../../design/batteries'
import { sureRangeKm, type Round } from '../../gunnery/projectiles'
import { launchKms } from '../../gunnery/weapons'
import type { Rules } from '../../rules/rules'
import { formatNumber, formatSm } from '../../words'
import { row, space, textCell, type Block } from '../typesetting/rows'
import { plain, soft, strong } from '../typesetting/text'
import { groupedBy } from '../grouped-by'

const TARGET_G = [0.5, 1, 2]
const LABEL_WIDTH = 100

export function sureRangesBlock(weapons: readonly Weapon[], width: number, rules: Rules): Block {
  const sizes = groupedBy(Object.values(rules.hulls), ({ clearSeconds }) => clearSeconds)
  const column = (width - LABEL_WIDTH) / sizes.length

  function rangesOf(weapon: Weapon, round: Round): string[] {
    const rangeAt = (sm: number, accelerationG: number): string =>
      formatNumber(sureRangeKm(round, launchKms(weapon) ?? 0, { sm, accelerationG }, rules))
    return sizes.map(([{ sm }]) => TARGET_G.map((g) => rangeAt(sm, g)).join('/'))
  }

  const shots = groupedBy(weapons, ({ type }) => type).flatMap(([weapon]) => {
    const rounds = weapon.type.kind === 'projectile' ? weapon.type.rounds : []
    return rounds.map((round) => {
      const ranges = rangesOf(weapon, round)
      const label = [plain(weapon.type.name), soft(rounds.length > 1 ? round : '')]
      return { label, ranges, bySize: new Set(ranges).size > 1 }
    })
  })
  const rows = shots.map(({ label, ranges, bySize }) => {
    const cells = bySize
      ? ranges.map((text) => textCell(column, [plain(text)]))
      : [textCell(width - LABEL_WIDTH, [plain(ranges[0] ?? ''), soft('at any size')])]
    return row([textCell(LABEL_WIDTH, label), ...cells], 'light', 2.5)
  })
  const heads = sizes.map(([{ sm }, ...more]) =>
    textCell(column, [soft([formatSm(sm), ...more.slice(-1).map((hull) => hull.sm)].join('–'))]),
  )
  const sizeRow = row([textCell(LABEL_WIDTH, [soft('Target’s size')]), ...heads], 'light', 2.5)
  const title = [
    strong('Sure range, km'),
    soft(`for a target of ${TARGET_G.join('/')} G, with no closing speed. It grows in step with RV.`),
  ]
  return {
    name: 'sure ranges',
    head: [space(4), row([textCell(width, title)]), ...(shots.some(({ bySize }) => bySize) ? [sizeRow] : [])],
    rows,
  }
}
