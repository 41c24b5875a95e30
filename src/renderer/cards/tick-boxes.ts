// Each row of boxes is a few paths, however many boxes it has.
import { h, type VNode } from 'vue'
import type { CellOf } from './layout/rows'

const IN_A_GROUP = 5
const BETWEEN_GROUPS = 3
const MARK = { size: 9, pitch: 13 }

const round = (length: number): number => Math.round(length * 10) / 10
const rectangle = (x: number, width: number, height: number): string =>
  `M${round(x)} .5h${round(width)}v${height}h${-round(width)}z`
const cross = (x: number, width: number, height: number): string =>
  `M${round(x)} .5l${round(width)} ${height}m0 ${-height}l${-round(width)} ${height}`

function drawPaths(
  width: number,
  height: number,
  paths: Record<string, readonly string[]>,
  label?: string,
): VNode {
  const drawn = Object.entries(paths).filter(([, parts]) => parts.length > 0)
  const role = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true }
  return h(
    'svg',
    { class: 'ticks', width: round(width), height, ...role },
    drawn.map(([name, parts]) => h('path', { class: name, d: parts.join('') })),
  )
}

export function drawBoxes({ width, height, count, marked, pitch, flush }: CellOf<'boxes'>): VNode {
  const first = flush === 'right' ? Math.round(width / pitch) - count : 0
  const [boxWidth, boxHeight] = [pitch - BETWEEN_GROUPS / IN_A_GROUP, height - 1]
  const places = Array.from({ length: count }, (_, index) => first + index)
  const leftOf = (place: number): number =>
    0.5 + place * boxWidth + Math.floor(place / IN_A_GROUP) * BETWEEN_GROUPS
  const startsGroup = (place: number): boolean => place === first || place % IN_A_GROUP === 0
  const inGroup = (place: number): number =>
    Math.min(IN_A_GROUP - (place % IN_A_GROUP), first + count - place)
  return drawPaths(width, height, {
    spent: places
      .slice(0, Math.ceil(marked))
      .map((place, index) => rectangle(leftOf(place), boxWidth * Math.min(marked - index, 1), boxHeight)),
    between: places
      .filter((place) => !startsGroup(place))
      .map((place) => `M${round(leftOf(place))} .5v${boxHeight}`),
    outline: places
      .filter(startsGroup)
      .map((place) => rectangle(leftOf(place), boxWidth * inGroup(place), boxHeight)),
    crossed: places.slice(0, Math.floor(marked)).map((place) => cross(leftOf(place), boxWidth, boxHeight)),
  })
}

export function drawMarks({ width, height, shown, state }: CellOf<'marks'>): VNode {
  const { size, pitch } = MARK
  const leftOf = (index: number): number => 5 + index * pitch
  const circle = (x: number): string => `M${x} ${0.5 + size / 2}a${size / 2} ${size / 2} 0 1 1 0 .01z`
  const outline = shown.map((one, index) =>
    one === 'disabled' ? circle(leftOf(index)) : rectangle(leftOf(index), size, size),
  )
  const struck = state ? shown.indexOf(state) + 1 : 0
  return drawPaths(width, height, { outline, struck: outline.slice(0, struck) }, state)
}
