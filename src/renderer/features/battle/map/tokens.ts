// The ships: each a picture of its hull, in a frame whose shape and colour are its side's.
import { isFighting, type Combatant } from '@shared/battle/battle'
import { flightNameOf } from '@shared/battle/flight-names'
import { headingOf, plus, pointing } from '@shared/battle/geometry/space'
import { isContact } from '@shared/battle/known-scene'
import { figuresAt, shipNameOf, type Scene } from '@shared/battle/scene'
import { keyShipOf } from '@shared/battle/setup'
import { helmMarkOf } from '@shared/presentation/helm-status'
import { required } from '@shared/required'
import { heightMark, hpTotalsOf, hpTone } from '../wording'
import { pixelOf, type Pixel } from './camera'
import {
  circle,
  fill,
  isOnCanvas,
  keepClear,
  segment,
  placed,
  stroke,
  through,
  type MapCanvas,
} from './canvas'
import { drawHull } from './hull-pictures'
import type { WantedLabel } from './label-layout'
import { shapeOfSide } from './side-shapes'
import { FOOTPRINT, isHulk, topOf, type MapToken, type TokenUnit } from './token-layout'

const BOW = new Path2D('M1.5 0L.95.36V-.36Z')
const CROSS = new Path2D('M-.55-.55L.55.55M-.55.55L.55-.55')
const BRACKETS = new Path2D('M-1-.5V-1H-.5M.5-1H1V-.5M1 .5V1H.5M-.5 1H-1V.5')
const STAR = new Path2D('M0-1L.26-.36L.95-.31L.42.14L.59.81L0 .44L-.59.81L-.42.14L-.95-.31L-.26-.36Z')
/** For one, two, and three or more craft: each hull's length, and its place ahead and to starboard, in radii. */
const FORMATIONS: readonly { readonly length: number; readonly places: readonly Pixel[] }[] = [
  { length: 2.15, places: [[0, 0]] },
  {
    length: 1.4,
    places: [
      [0.12, -0.36],
      [-0.12, 0.36],
    ],
  },
  {
    length: 1.15,
    places: [
      [0.36, 0],
      [-0.24, -0.45],
      [-0.24, 0.45],
    ],
  },
]
const COUNT_RADIUS = 7

/** A token as it is drawn: in the view's pixels, with the unit on top of it. */
interface ShownToken extends MapToken {
  readonly unit: TokenUnit
  readonly colour: string
}

function drawCourse(mapCanvas: MapCanvas, { from, motion }: Combatant, colour: string): void {
  const next = plus(motion.position, motion.velocity)
  stroke(mapCanvas, through(mapCanvas, [from, motion.position]), { colour, alpha: 0.2, width: 3 })
  stroke(mapCanvas, through(mapCanvas, [motion.position, next]), { colour, alpha: 0.7 })
  fill(mapCanvas, circle(pixelOf(mapCanvas.camera, next), 2), colour)
}

/** A token that has had to stand aside is tied to a ring at its ship's true place. The rest of a stack have a dot each. */
function drawTruePlaces(mapCanvas: MapCanvas, { units, unit, at, colour }: ShownToken): void {
  const { camera, palette } = mapCanvas
  for (const [{ motion }] of units) fill(mapCanvas, circle(pixelOf(camera, motion.position), 1.5), colour)
  const truePlace = pixelOf(camera, unit[0].motion.position)
  stroke(mapCanvas, segment(at, truePlace), { colour: palette['text-soft'], dash: [1.5, 2] })
  stroke(mapCanvas, circle(truePlace, 3), { colour: palette['text-soft'] })
}

function drawFrame(mapCanvas: MapCanvas, { unit: [ship], radius, colour }: ShownToken, at: Pixel): void {
  const frame = placed(new Path2D(shapeOfSide(ship.side)), at, radius)
  fill(mapCanvas, frame, mapCanvas.palette.panel)
  if (!isFighting(ship)) return stroke(mapCanvas, frame, { colour, alpha: 0.7, dash: [2, 2] })
  fill(mapCanvas, frame, colour, 0.16)
  stroke(mapCanvas, frame, { colour, width: 1.5 })
}

function drawHulls(mapCanvas: MapCanvas, scene: Scene, { unit, at, radius, colour }: ShownToken): void {
  const [ship] = unit
  const degrees = headingOf(ship.motion.bow)
  const [cos, sin] = pointing(degrees)
  const { length, places } = required(FORMATIONS[Math.min(unit.length, FORMATIONS.length) - 1])
  const look = { colour, degrees, length: Math.round(length * radius), alpha: isFighting(ship) ? 1 : 0.4 }
  places.forEach(([ahead, aside], place) => {
    const middle: Pixel = [
      at[0] + radius * (ahead * cos - aside * sin),
      at[1] + radius * (ahead * sin + aside * cos),
    ]
    drawHull(mapCanvas, figuresAt(scene, required(unit[place]).id), middle, look)
  })
}

function drawHpBar(mapCanvas: MapCanvas, scene: Scene, { unit, at: [x, y], radius }: ShownToken): void {
  const { hp, fullHp } = hpTotalsOf(scene, unit)
  if (hp === fullHp) return
  const { palette } = mapCanvas
  const bar = (share: number): Path2D =>
    segment([x - radius, y + 1.2 * radius], [x + radius * (2 * share - 1), y + 1.2 * radius])
  stroke(mapCanvas, bar(1), { colour: palette['line-strong'], width: 3 })
  stroke(mapCanvas, bar(Math.max(hp, 0) / fullHp), { colour: palette[hpTone(hp / fullHp)], width: 3 })
}

function drawCount(mapCanvas: MapCanvas, { units, at, radius }: ShownToken): void {
  const { context, palette } = mapCanvas
  const inset = FOOTPRINT * radius - COUNT_RADIUS / 2
  const corner: Pixel = [at[0] + inset, at[1] - inset]
  const count = String(units.length)
  const half = Math.max(COUNT_RADIUS, context.measureText(count).width / 2 + 3)
  const badge = new Path2D()
  badge.roundRect(corner[0] - half, corner[1] - COUNT_RADIUS, 2 * half, 2 * COUNT_RADIUS, COUNT_RADIUS)
  fill(mapCanvas, badge, palette.text)
  keepClear(mapCanvas, corner, half)
  context.fillStyle = palette.background
  context.fillText(count, corner[0], corner[1] + 0.5)
}

function drawToken(mapCanvas: MapCanvas, scene: Scene, token: ShownToken): void {
  const { units, unit, at, radius, colour } = token
  const [ship] = unit
  if (units.length > 1) drawFrame(mapCanvas, token, [at[0] - 3, at[1] + 3])
  if (!isHulk(ship)) fill(mapCanvas, placed(BOW, at, radius, headingOf(ship.motion.bow)), colour)
  drawFrame(mapCanvas, token, at)
  drawHulls(mapCanvas, scene, token)
  if (isHulk(ship))
    stroke(mapCanvas, placed(CROSS, at, radius), { colour: mapCanvas.palette['text-soft'], width: 1.5 })
  if (isFighting(ship) && !isContact(scene, ship)) drawHpBar(mapCanvas, scene, token)
  if (units.flat().some(({ id }) => scene.setup.sides.some((side) => keyShipOf(side) === id)))
    fill(mapCanvas, placed(STAR, [at[0] - radius, at[1] - radius], 7), mapCanvas.palette.warning)
  keepClear(mapCanvas, at, FOOTPRINT * radius)
}

/** Short of room, it drops the helm's mark (B6 to B9) and the stack, and then all but the height. */
function wordingsOf(scene: Scene, { units, unit }: ShownToken): WantedLabel['wordings'] {
  const [ship] = unit
  const height = heightMark(ship.motion.position[2])
  const name = [
    (!isHulk(ship) && flightNameOf(scene, ship.id)) || shipNameOf(scene, ship.id),
    unit.length > 1 && `×${unit.length}`,
    height,
    ship.fleeing && isFighting(ship) && '(fleeing)',
    ship.fate === 'awaited' && `(round ${scene.setup.ships[ship.id]?.arrives})`,
  ]
    .filter(Boolean)
    .join(' ')
  const helm = isFighting(ship) && !isContact(scene, ship) ? helmMarkOf(scene, ship) : ''
  const notes = [helm, units.length > 1 ? `in a stack of ${units.length}` : ''].filter(Boolean)
  return [...(notes.length > 0 ? [[name, ...notes]] : []), [name], ...(height ? [[height]] : [])]
}

export function drawTokens(
  mapCanvas: MapCanvas,
  scene: Scene,
  tokens: readonly MapToken[],
  inHand?: Combatant,
  target?: Combatant,
): void {
  const { camera, palette } = mapCanvas
  const all = tokens.map((token): ShownToken => {
    const unit = topOf(token, [inHand, target])
    const at: Pixel = [token.at[0] - camera.x * camera.zoom, token.at[1] - camera.y * camera.zoom]
    return { ...token, at, unit, colour: required(scene.setup.sides[unit[0].side]).colour }
  })
  for (const { units, colour } of all)
    for (const [ship] of units) if (ship.fate !== 'destroyed') drawCourse(mapCanvas, ship, colour)
  const shown = all.filter(({ at }) => isOnCanvas(mapCanvas, at))
  for (const token of shown) drawTruePlaces(mapCanvas, token)
  for (const token of shown) drawToken(mapCanvas, scene, token)
  for (const token of shown) {
    const { units, unit, at, radius } = token
    const [ship] = unit
    const [isInHand, isTarget] = [inHand, target].map((chosen) => chosen && unit.includes(chosen))
    const clearance = FOOTPRINT * radius
    if (isInHand) stroke(mapCanvas, circle(at, clearance), { colour: palette.accent, width: 2 })
    if (isTarget) stroke(mapCanvas, placed(BRACKETS, at, clearance), { colour: palette.weapons, width: 2 })
    if (units.length > 1) drawCount(mapCanvas, token)
    if (ship.fate === 'destroyed' && !isInHand) continue
    mapCanvas.labels.push({
      wordings: wordingsOf(scene, token),
      at,
      clearance,
      colour: palette[isFighting(ship) ? 'text' : 'text-soft'],
      rank: isInHand || isTarget ? 'chosen' : isHulk(ship) ? 'hulk' : 'ship',
      // Astern, it keeps out of the way of the course.
      prefersLeft: ship.motion.bow[0] > 0,
    })
  }
}
