// The ships, one token to a flight, and what they have launched.
import { positionOfSalvo } from '@shared/battle/arrivals'
import { isFighting, type Combatant, type Salvo } from '@shared/battle/battle'
import { headingOf, minus, plus } from '@shared/battle/geometry/space'
import { figuresAt, nameOf, shipAt, standingNow, unitOf, type Scene } from '@shared/battle/scene'
import { sum } from '@shared/figure'
import { required } from '@shared/rules/entry'
import { formatTenths, hpTone } from '../wording'
import { pixelOf, type Camera, type Pixel } from './camera'
import { circle, fill, placed, stroke, through, write, type Pen } from './pen'
import { shapeOfSide } from './side-shapes'

export const DART = new Path2D('M.78 0L-.5.5L-.22 0L-.5-.5Z')
const CROSS = new Path2D('M-.5-.5L.5.5M-.5.5L.5-.5')
const BRACKETS = new Path2D('M-1-.5V-1H-.5M.5-1H1V-.5M1 .5V1H.5M-.5 1H-1V.5')
const LINE_HEIGHT = 13

export interface Token {
  readonly ship: Combatant
  readonly unit: readonly Combatant[]
  readonly at: Pixel
  readonly radius: number
}

/** Tokens on one spot are fanned out, so that each can be seen and picked. Hulks come first, to lie underneath. */
export function tokensOf(scene: Scene, camera: Camera): Token[] {
  const radius = Math.min(Math.max(camera.zoom * 0.42, 7), 16)
  const crowds = new Map<string, number>()
  const shown = scene.ships.filter((ship) =>
    isFighting(ship) ? unitOf(scene, ship)[0] === ship : ship.carrier === null && ship.fate !== 'fled',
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
      return { ship, unit: isFighting(ship) ? unitOf(scene, ship) : [ship], at, radius }
    })
    .sort((a, b) => Number(isFighting(a.ship)) - Number(isFighting(b.ship)))
}

function colourOf({ setup }: Scene, { side }: Combatant): string {
  return required(setup.sides[side]).colour
}

function drawWake(pen: Pen, scene: Scene, { ship }: Token): void {
  const { position, velocity } = ship.motion
  const [colour, next] = [colourOf(scene, ship), plus(position, velocity)]
  stroke(pen, through(pen, [ship.from, position]), { colour, alpha: 0.25, width: 3 })
  stroke(pen, through(pen, [position, next]), { colour, alpha: 0.8 })
  fill(pen, circle(pixelOf(pen.camera, next), 2), colour)
}

function drawToken(pen: Pen, scene: Scene, { ship, unit, at, radius }: Token): void {
  const { palette } = pen
  const frame = placed(new Path2D(shapeOfSide(ship.side)), at, radius)
  const colour = colourOf(scene, ship)
  fill(pen, frame, palette.panel)
  if (!isFighting(ship)) {
    stroke(pen, frame, { colour, alpha: 0.6, dash: [2, 2] })
    return stroke(pen, placed(CROSS, at, radius), { colour: palette['text-soft'] })
  }
  fill(pen, frame, colour, 0.3)
  stroke(pen, frame, { colour, width: 1.5 })
  fill(pen, placed(DART, at, radius, headingOf(ship.motion.bow)), palette.text)
  const left = sum(unit.map((craft) => Math.max(standingNow(scene, craft).hp, 0)))
  const share = left / sum(unit.map(({ id }) => figuresAt(scene, id).hp.value))
  if (share === 1) return
  const bar = (length: number): Path2D =>
    new Path2D(`M${at[0] - radius} ${at[1] + radius + 3}h${2 * radius * length}`)
  stroke(pen, bar(1), { colour: palette['line-strong'], width: 3 })
  stroke(pen, bar(share), { colour: palette[hpTone(share)], width: 3 })
}

export function heightMark(height: number): string {
  return Math.abs(height) < 0.05 ? '' : `${height > 0 ? '↑' : '↓'}${formatTenths(Math.abs(height))}`
}

/** Astern if there is room, or else ahead. A name with no room is left out, but never a height. */
function drawNames(pen: Pen, scene: Scene, tokens: readonly Token[]): void {
  const taken = tokens.map(({ at: [x, y], radius }) => ({ x, y, half: radius }))
  for (const { ship, unit, at, radius } of tokens) {
    const height = heightMark(ship.motion.position[2])
    const marks = [
      nameOf(scene, ship.id),
      unit.length > 1 && `×${unit.length}`,
      height,
      ship.fleeing && '(fleeing)',
    ]
    const text = marks.filter(Boolean).join(' ')
    const half = pen.context.measureText(text).width / 2
    const astern = ship.motion.bow[0] > 0 ? -1 : 1
    const x = [astern, -astern]
      .map((way) => at[0] + way * (radius + 8 + half))
      .find((middle) =>
        taken.every(
          (box) => Math.abs(box.y - at[1]) >= LINE_HEIGHT || Math.abs(box.x - middle) >= box.half + half,
        ),
      )
    if (x === undefined) write(pen, height, [at[0], at[1] - radius - 6], pen.palette.text)
    else {
      taken.push({ x, y: at[1], half })
      write(pen, text, [x, at[1]], pen.palette[isFighting(ship) ? 'text' : 'text-soft'])
    }
  }
}

export function drawTokens(pen: Pen, scene: Scene, selected?: Combatant, target?: Combatant): void {
  const all = tokensOf(scene, pen.camera)
  for (const token of all) if (token.ship.fate !== 'destroyed') drawWake(pen, scene, token)
  const tokens = all.filter(({ at }) => Math.abs(at[0]) < pen.half[0] && Math.abs(at[1]) < pen.half[1])
  for (const token of tokens) drawToken(pen, scene, token)
  for (const { unit, at, radius } of tokens) {
    if (selected && unit.includes(selected))
      stroke(pen, circle(at, radius + 5), { colour: pen.palette.accent, width: 2 })
    if (target && unit.includes(target))
      stroke(pen, placed(BRACKETS, at, radius + 4), { colour: pen.palette.weapons, width: 2 })
  }
  drawNames(pen, scene, tokens.toReversed())
}

/** Salvos from one ship at another lie on one spot, and are drawn as one. */
export function drawOrdnance(pen: Pen, scene: Scene): void {
  const { camera, palette } = pen
  const spots = new Map<string, Salvo>()
  for (const salvo of [...scene.salvos, ...scene.arriving]) {
    const spot = String(positionOfSalvo(scene, salvo))
    spots.set(spot, { ...salvo, shots: salvo.shots + (spots.get(spot)?.shots ?? 0) })
  }
  for (const salvo of spots.values()) {
    const [position, goal] = [positionOfSalvo(scene, salvo), shipAt(scene, salvo.target).motion.position]
    const at = pixelOf(camera, position)
    stroke(pen, through(pen, [position, goal]), { colour: palette.warning, alpha: 0.6, dash: [2, 5] })
    fill(pen, placed(DART, at, 8, headingOf(minus(goal, position))), palette.warning)
    write(pen, `×${salvo.shots}`, [at[0], at[1] - 12], palette.warning)
  }
  for (const { position } of scene.bombs) {
    const at = pixelOf(camera, position)
    stroke(pen, circle(at, 4), { colour: palette.warning, width: 2 })
    write(pen, 'Bomb', [at[0], at[1] - 12], palette.warning)
  }
  for (const event of scene.events) {
    if (event.kind !== 'fire' || event.lands !== null) continue
    const ends = [event.ship, event.target].map((id) => shipAt(scene, id).motion.position)
    stroke(pen, through(pen, ends), { colour: palette.weapons, alpha: 0.7, width: 1.5 })
  }
}
