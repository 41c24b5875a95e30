// How large each ship's token is, and where it goes so that it covers no other.
import { isFighting, isOnMap, type Combatant } from '@shared/battle/battle'
import { figuresAt, type Scene } from '@shared/battle/scene'
import { LabelPlaces, type MapBox } from '@shared/cards/map/label-places'
import { clamp } from '@shared/drawing/geometry'
import { unitShown } from '../wording'
import type { Pixel } from './camera'

/** In pixels, at the usual scale: that of an SM+4 hull, and what each size above it adds. */
const RADIUS = { least: 12, perSm: 1.3, leastSm: 4 }
const SCALES = { least: 0.7, roomy: 1.15, most: 1.6 }
/** Tokens are at the usual scale when each has this many square pixels of the view, or a hex is this wide. */
const USUAL = { area: 14_000, zoom: 56 }
/** A flight's token holds several hulls, and a hulk's gives way to the living. */
const [FLIGHT_SIZE, HULK_SIZE] = [1.2, 0.75]
/** Half the room that a token needs, in radii: its frame, the point at its bow and its bar of HP. */
export const FOOTPRINT = 1.32
/** In pixels, at the usual scale. A token that would have to stand farther than this from its ship joins a stack. */
const FAN_REACH = 60
/** A wide fan of many cannot be read, so with more tokens than this each stands aside by less than its width. */
const MOST_FANNED = 30

/** A ship, or the craft of a flight that are left. */
export type TokenUnit = readonly [Combatant, ...Combatant[]]

export interface MapToken {
  /** More than one make a stack. They are of one side, and either all hulks or none. */
  readonly units: readonly [TokenUnit, ...TokenUnit[]]
  /** In pixels from the map's origin, so that a pan changes nothing. */
  readonly at: Pixel
  readonly radius: number
}

export function isHulk(ship: Combatant): boolean {
  return !isFighting(ship) && isOnMap(ship)
}

function unitsOnMap(scene: Scene, showsAwaited: boolean): TokenUnit[] {
  return scene.ships.flatMap((ship): TokenUnit[] => {
    if (isHulk(ship)) return [[ship]]
    if (!isFighting(ship) && !(showsAwaited && ship.fate === 'awaited')) return []
    const [leader, ...others] = unitShown(scene, ship)
    return leader === ship ? [[ship, ...others]] : []
  })
}

function usualRadiusOf(scene: Scene, unit: TokenUnit): number {
  const [ship] = unit
  const radius = RADIUS.least + RADIUS.perSm * (figuresAt(scene, ship.id).design.sm - RADIUS.leastSm)
  return radius * (isHulk(ship) ? HULK_SIZE : unit.length > 1 ? FLIGHT_SIZE : 1)
}

/** Tokens shrink as the view fills, and grow with the hexes when it is zoomed in. */
function scaleOf(count: number, zoom: number, viewArea: number): number {
  const byRoom = clamp(Math.sqrt(viewArea / count / USUAL.area), SCALES.least, SCALES.roomy)
  return Math.max(byRoom, Math.min(zoom / USUAL.zoom, SCALES.most))
}

function boxAt([x, y]: Pixel, radius: number): MapBox {
  return { x, y, width: 2 * FOOTPRINT * radius, height: 2 * FOOTPRINT * radius }
}

function nearestAlike(
  tokens: readonly MapToken[],
  ship: Combatant,
  [x, y]: Pixel,
  reach: number,
): MapToken | undefined {
  const rangeTo = ({ at }: MapToken): number => Math.hypot(at[0] - x, at[1] - y)
  return tokens
    .filter(({ units: [[other]] }) => other.side === ship.side && isHulk(other) === isHulk(ship))
    .filter((token) => rangeTo(token) <= reach)
    .sort((a, b) => rangeTo(a) - rangeTo(b))[0]
}

/** However far off that is. */
function takeNearest(places: LabelPlaces, wanted: MapBox, reach = FAN_REACH): MapBox {
  return places.takeNear(wanted, reach) ?? takeNearest(places, wanted, 2 * reach)
}

/**
 * The largest ships keep their true places. One whose place is taken fans out to the nearest that is free, or else
 * joins the nearest stack of its kind. Hulks come last, and would rather stack than fan out.
 */
export function layOutTokens(scene: Scene, zoom: number, viewArea: number, showsAwaited = false): MapToken[] {
  const units = unitsOnMap(scene, showsAwaited)
  const scale = scaleOf(units.length, zoom, viewArea)
  const sized = units
    .map((unit) => ({ unit, radius: Math.round(usualRadiusOf(scene, unit) * scale) }))
    .sort((a, b) => Number(isHulk(a.unit[0])) - Number(isHulk(b.unit[0])) || b.radius - a.radius)
  const places = new LabelPlaces()
  const tokens: MapToken[] = []
  for (const { unit, radius } of sized) {
    const [ship] = unit
    const truePlace: Pixel = [ship.motion.position[0] * zoom, ship.motion.position[1] * zoom]
    const wanted = boxAt(truePlace, radius)
    const stack = nearestAlike(tokens, ship, truePlace, 2 * FAN_REACH)
    const fanReach = isHulk(ship) ? radius : units.length > MOST_FANNED ? 2 * radius : FAN_REACH * scale
    const box = stack ? places.takeNear(wanted, fanReach) : takeNearest(places, wanted)
    if (box) tokens.push({ units: [unit], at: [box.x, box.y], radius })
    else if (stack) tokens[tokens.indexOf(stack)] = { ...stack, units: [...stack.units, unit] }
  }
  return tokens
}

export function tokenAt(tokens: readonly MapToken[], [x, y]: Pixel): MapToken | undefined {
  return tokens.find(
    ({ at, radius }) => Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y)) <= FOOTPRINT * radius,
  )
}

type Chosen = readonly (Combatant | undefined)[]

function placeOfChosen({ units }: MapToken, chosen: Chosen): number {
  return units.findIndex((unit) => unit.some((craft) => chosen.includes(craft)))
}

/** A stack shows the ship in hand or its target if it holds one, and otherwise its largest. */
export function topOf(token: MapToken, chosen: Chosen): TokenUnit {
  return token.units[placeOfChosen(token, chosen)] ?? token.units[0]
}

/** What a click picks: the top of a stack, or the next if the top is picked already. */
export function nextIn(token: MapToken, chosen: Chosen): Combatant {
  return (token.units[placeOfChosen(token, chosen) + 1] ?? token.units[0])[0]
}

/** What a double click opens. On a stack it is only two clicks of those that go through it. */
export function openedBy({ units }: MapToken): Combatant | undefined {
  return units.length === 1 ? units[0][0] : undefined
}
