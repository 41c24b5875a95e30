// The ships, one token to a flight, and what they have launched.
import { positionOfSalvo } from '@shared/battle/salvo-arrivals'
import { isFighting, type Combatant, type Salvo } from '@shared/battle/battle'
import { headingOf, minus, plus } from '@shared/battle/geometry/space'
import { figuresAt, shipNameOf, shipAt, statsNow, type Scene } from '@shared/battle/scene'
import { keyShipOf } from '@shared/battle/setup'
import { sum } from '@shared/figure'
import { helmMarkOf } from '@shared/presentation/helm-status'
import { required } from '@shared/required'
import { formatTenths, hpTone, unitShown } from '../wording'
import { pixelOf, type Camera, type Pixel } from './camera'
import { circle, fill, placed, stroke, through, write, type MapCanvas } from './canvas'
import { shapeOfSide } from './side-shapes'

export const DART = new Path2D('M.78 0L-.5.5L-.22 0L-.5-.5Z')
const CROSS = new Path2D('M-.5-.5L.5.5M-.5.5L.5-.5')
const BRACKETS = new Path2D('M-1-.5V-1H-.5M.5-1H1V-.5M1 .5V1H.5M-.5 1H-1V.5')
const STAR = new Path2D('M0-1L.26-.36L.95-.31L.42.14L.59.81L0 .44L-.59.81L-.42.14L-.95-.31L-.26-.36Z')
export const LINE_HEIGHT = 13

export interface MapToken {
  readonly ship: Combatant
  readonly unit: readonly Combatant[]
  readonly at: Pixel
  readonly radius: number
}

function isHulk(ship: Combatant): boolean {
  return !isFighting(ship) && ship.fate !== 'awaited'
}

/** Tokens on one spot are fanned out, so that each can be seen and picked. Hulks come first, to lie underneath. */
export function mapTokensOf(scene: Scene, camera: Camera, showsAwaited: boolean): MapToken[] {
  const radius = Math.min(Math.max(camera.zoom * 0.42, 7), 16)
  const crowds = new Map<string, number>()
  const shown = scene.ships.filter((ship) =>
    isHulk(ship)
      ? ship.carrier === null && ship.fate !== 'fled'
      : (showsAwaited || isFighting(ship)) && unitShown(scene, ship)[0] === ship,
  )
  return shown
    .map((ship) => {
      const [x, y] = pixelOf(camera, ship.motion.position)
      const spot = String(
        ship.motion.position.slice(0, 2).map((hexes) => Math.round((hexes * camera.zoom) / radius)),
      )
      const before = crowds.get(spot) ?? 0
      crowds.set(spot, before + 1)
      const [out, angle] = [Math.sqrt(before) * radius * 1.4, before * 2.4]
      const at = [x + out * Math.cos(angle), y + out * Math.sin(angle)] as const
      return { ship, unit: isHulk(ship) ? [ship] : unitShown(scene, ship), at, radius }
    })
    .sort((a, b) => Number(isFighting(a.ship)) - Number(isFighting(b.ship)))
}

/** B19: one that a side is to protect or to disable. */
function isKeyShip({ setup }: Scene, id: number): boolean {
  return setup.sides.some((side) => keyShipOf(side) === id)
}

function colourOf({ setup }: Scene, { side }: Combatant): string {
  return required(setup.sides[side]).colour
}

function drawWake(mapCanvas: MapCanvas, scene: Scene, { ship }: MapToken): void {
  const { position, velocity } = ship.motion
  const [colour, next] = [colourOf(scene, ship), plus(position, velocity)]
  stroke(mapCanvas, through(mapCanvas, [ship.from, position]), { colour, alpha: 0.25, width: 3 })
  stroke(mapCanvas, through(mapCanvas, [position, next]), { colour, alpha: 0.8 })
  fill(mapCanvas, circle(pixelOf(mapCanvas.camera, next), 2), colour)
}

function drawToken(mapCanvas: MapCanvas, scene: Scene, { ship, unit, at, radius }: MapToken): void {
  const { palette } = mapCanvas
  const frame = placed(new Path2D(shapeOfSide(ship.side)), at, radius)
  const dart = placed(DART, at, radius, headingOf(ship.motion.bow))
  const colour = colourOf(scene, ship)
  fill(mapCanvas, frame, palette.panel)
  if (!isFighting(ship)) {
    stroke(mapCanvas, frame, { colour, alpha: 0.6, dash: [2, 2] })
    if (!isHulk(ship)) return fill(mapCanvas, dart, palette.text, 0.45)
    return stroke(mapCanvas, placed(CROSS, at, radius), { colour: palette['text-soft'] })
  }
  fill(mapCanvas, frame, colour, 0.3)
  stroke(mapCanvas, frame, { colour, width: 1.5 })
  fill(mapCanvas, dart, palette.text)
  const left = sum(unit.map((craft) => Math.max(statsNow(scene, craft).hp, 0)))
  const share = left / sum(unit.map(({ id }) => figuresAt(scene, id).hp.value))
  if (share === 1) return
  const bar = (length: number): Path2D =>
    new Path2D(`M${at[0] - radius} ${at[1] + radius + 3}h${2 * radius * length}`)
  stroke(mapCanvas, bar(1), { colour: palette['line-strong'], width: 3 })
  stroke(mapCanvas, bar(share), { colour: palette[hpTone(share)], width: 3 })
}

export function heightMark(height: number): string {
  return Math.abs(height) < 0.05 ? '' : `${height > 0 ? '↑' : '↓'}${formatTenths(Math.abs(height))}`
}

/** A token or a line of text, by its middle and half of its width. */
interface Box {
  readonly x: number
  readonly y: number
  readonly half: number
}

function isFree(taken: readonly Box[], { x, y, half }: Box): boolean {
  return taken.every((box) => Math.abs(box.y - y) >= LINE_HEIGHT || Math.abs(box.x - x) >= box.half + half)
}

/** Writes in the first of these places that is free, and takes it. One that is wholly in view comes first. */
function writeWhereFree(
  mapCanvas: MapCanvas,
  text: string,
  taken: Box[],
  placesFor: (half: number) => readonly Pixel[],
  colour: string,
): Box | undefined {
  const half = mapCanvas.context.measureText(text).width / 2
  const free = placesFor(half)
    .map(([x, y]) => ({ x, y, half }))
    .filter((each) => isFree(taken, each))
  const box = free.find(({ x }) => Math.abs(x) + half <= mapCanvas.halfInView) ?? free[0]
  if (!box) return undefined
  taken.push(box)
  write(mapCanvas, text, [box.x, box.y], colour)
  return box
}

/** Astern if there is room, or else ahead. A name with no room is left out, but never a height. */
function drawName(mapCanvas: MapCanvas, scene: Scene, token: MapToken, taken: Box[]): Box | undefined {
  const { ship, unit, at, radius } = token
  const height = heightMark(ship.motion.position[2])
  const marks = [
    shipNameOf(scene, ship.id),
    unit.length > 1 && `×${unit.length}`,
    height,
    ship.fleeing && '(fleeing)',
    ship.fate === 'awaited' && `(round ${scene.setup.ships[ship.id]?.arrives})`,
  ]
  const astern = ship.motion.bow[0] > 0 ? -1 : 1
  const box = writeWhereFree(
    mapCanvas,
    marks.filter(Boolean).join(' '),
    taken,
    (half) => [astern, -astern].map((side) => [at[0] + side * (radius + 8 + half), at[1]]),
    mapCanvas.palette[isFighting(ship) ? 'text' : 'text-soft'],
  )
  if (!box) write(mapCanvas, height, [at[0], at[1] - radius - 6], mapCanvas.palette.text)
  return box
}

/** B6 to B9: under the ship, or else beyond its name or on its other side. That of the ship in hand moves down until it has room. */
function drawHelmMark(
  mapCanvas: MapCanvas,
  scene: Scene,
  { ship, at: [x, y], radius }: MapToken,
  taken: Box[],
  { name, isInHand }: { readonly name?: Box; readonly isInHand: boolean },
): void {
  const text = isFighting(ship) ? helmMarkOf(scene, ship) : ''
  const below = (lines: number): Pixel => [x, y + radius + lines * LINE_HEIGHT]
  const placesFor = (half: number): Pixel[] => [
    below(1),
    ...(name ? [[name.x + Math.sign(name.x - x) * (name.half + 8 + half), y] as const] : []),
    ...[1, -1].map((side): Pixel => [x + side * (radius + 8 + half), y]),
    ...(isInHand ? [2, 3, 4, 5, 6].map(below) : []),
  ]
  if (text)
    writeWhereFree(mapCanvas, text, taken, placesFor, mapCanvas.palette[isInHand ? 'text' : 'text-soft'])
}

export function drawTokens(
  mapCanvas: MapCanvas,
  scene: Scene,
  all: readonly MapToken[],
  selected?: Combatant,
  target?: Combatant,
): void {
  for (const token of all) if (token.ship.fate !== 'destroyed') drawWake(mapCanvas, scene, token)
  const isInHand = ({ unit }: MapToken): boolean => unit.some((craft) => craft === selected)
  // The last is drawn on top, and has the first choice of room for its words.
  const tokens = all
    .filter(({ at }) => Math.abs(at[0]) < mapCanvas.half[0] && Math.abs(at[1]) < mapCanvas.half[1])
    .sort((a, b) => Number(isInHand(a)) - Number(isInHand(b)))
  for (const token of tokens) drawToken(mapCanvas, scene, token)
  for (const token of tokens) {
    const { unit, at, radius } = token
    if (isInHand(token))
      stroke(mapCanvas, circle(at, radius + 5), { colour: mapCanvas.palette.accent, width: 2 })
    if (unit.some(({ id }) => isKeyShip(scene, id)))
      fill(mapCanvas, placed(STAR, [at[0] + radius, at[1] - radius - 2], 7), mapCanvas.palette.warning)
    if (target && unit.includes(target))
      stroke(mapCanvas, placed(BRACKETS, at, radius + 4), { colour: mapCanvas.palette.weapons, width: 2 })
  }
  const taken = tokens.map(({ at: [x, y], radius }) => ({ x, y, half: radius }))
  const named = tokens
    .toReversed()
    .map((token) => ({ token, name: drawName(mapCanvas, scene, token, taken) }))
  for (const { token, name } of named)
    drawHelmMark(mapCanvas, scene, token, taken, { name, isInHand: isInHand(token) })
}

/** Salvos from one ship at another lie on one spot, and are drawn as one. */
export function drawOrdnance(mapCanvas: MapCanvas, scene: Scene): void {
  const { camera, palette } = mapCanvas
  const spots = new Map<string, Salvo>()
  for (const salvo of [...scene.salvos, ...scene.arriving]) {
    const spot = String(positionOfSalvo(scene, salvo))
    spots.set(spot, { ...salvo, shots: salvo.shots + (spots.get(spot)?.shots ?? 0) })
  }
  for (const salvo of spots.values()) {
    const [position, goal] = [positionOfSalvo(scene, salvo), shipAt(scene, salvo.target).motion.position]
    const at = pixelOf(camera, position)
    stroke(mapCanvas, through(mapCanvas, [position, goal]), {
      colour: palette.warning,
      alpha: 0.6,
      dash: [2, 5],
    })
    fill(mapCanvas, placed(DART, at, 8, headingOf(minus(goal, position))), palette.warning)
    write(mapCanvas, `×${salvo.shots}`, [at[0], at[1] - 12], palette.warning)
  }
  for (const { position } of scene.bombs) {
    const at = pixelOf(camera, position)
    stroke(mapCanvas, circle(at, 4), { colour: palette.warning, width: 2 })
    write(mapCanvas, 'Bomb', [at[0], at[1] - 12], palette.warning)
  }
  for (const event of scene.events) {
    if (event.kind !== 'fire' || event.lands !== null) continue
    const ends = [event.ship, event.target].map((id) => shipAt(scene, id).motion.position)
    stroke(mapCanvas, through(mapCanvas, ends), { colour: palette.weapons, alpha: 0.7, width: 1.5 })
  }
}
