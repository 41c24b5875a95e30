import { cameraShowing, PANEL_MARGINS } from '@renderer/features/battle/map/fitting'
import { layOutLabels, type WantedLabel } from '@renderer/features/battle/map/label-layout'
import {
  FOOTPRINT,
  layOutTokens,
  nextIn,
  openedBy,
  tokenAt,
  type MapToken,
} from '@renderer/features/battle/map/token-layout'
import type { Combatant } from '@shared/battle/battle'
import type { MapBox } from '@shared/cards/map/label-places'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { after, battleWith, look, several } from '../support/battles'
import { gnat, kestrel } from '../support/ships'

const VIEW = { x: 0, y: 0, width: 800, height: 500 }
const AREA = VIEW.width * VIEW.height

const boxOf = ({ at: [x, y], radius }: MapToken) => ({
  x,
  y,
  width: 2 * FOOTPRINT * radius,
  height: 2 * FOOTPRINT * radius,
})
const shipsIn = (tokens: MapToken[]) => tokens.flatMap(({ units }) => units.flat())
const overlapsAmong = (boxes: MapBox[]) =>
  boxes.filter((a, place) =>
    boxes
      .slice(0, place)
      .some(
        (b) => 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height,
      ),
  )
const atOnePoint = (count: number) =>
  look(battleWith([several(count, kestrel), [kestrel]], Array(count + 1).fill({ position: [0, 0, 0] })))

test('however ships crowd, each is on one token of its side, and no token or label covers another', () => {
  const hexes = fc.integer({ min: -6, max: 6 })
  const places = fc.array(fc.tuple(hexes, hexes, fc.constant(0)), {
    minLength: 2,
    maxLength: 50,
    size: 'max',
  })
  fc.assert(
    fc.property(places, fc.integer({ min: 1, max: 80 }), (positions, zoom) => {
      const half = positions.length >> 1
      const battle = battleWith(
        [several(half, kestrel), several(positions.length - half, gnat)],
        positions.map((position) => ({ position, flight: null })),
      )
      const tokens = layOutTokens(look(battle), zoom, AREA)
      const wanted = tokens.map(({ at, radius }, place): WantedLabel => ({
        wordings: [['A long name', 'and a second line'], ['Name']].slice(place % 2),
        at,
        clearance: place % 5 ? FOOTPRINT * radius : undefined,
        colour: '',
        rank: place % 3 ? 'ship' : 'chosen',
      }))
      const obstacles = tokens.map(boxOf)
      const labels = layOutLabels(wanted, { view: VIEW, obstacles, widthOf: (text) => 6 * text.length })

      expect(shipsIn(tokens).sort((a, b) => a.id - b.id)).toEqual(battle.ships)
      expect(tokens.filter((token) => new Set(shipsIn([token]).map(({ side }) => side)).size > 1)).toEqual([])
      expect(tokens.map(({ at }) => tokenAt(tokens, at))).toEqual(tokens)
      expect(labels).not.toEqual([])
      expect(overlapsAmong([...obstacles, ...labels.map(({ box }) => box)])).toEqual([])
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('a larger hull has a larger token and keeps its true place, and a flight has one token', () => {
  const here = { position: [2, 1, 0] } as const
  const [large, flight, ...others] = layOutTokens(
    look(battleWith([[gnat, gnat], [kestrel]], [here, here, here])),
    30,
    AREA,
  )
  expect([large!.at, large!.units[0][0].id, others]).toEqual([[60, 30], 2, []])
  expect(flight!.units).toMatchObject([[{ id: 0 }, { id: 1 }]])
  expect(flight!.radius).toBeLessThan(large!.radius)
})

test('a few ships at one point fan out, and many stack, where clicks go through them in turn', () => {
  expect(layOutTokens(atOnePoint(3), 30, AREA)).toHaveLength(4)
  const [stack, ...others] = layOutTokens(atOnePoint(40), 30, AREA)
  expect(others).toHaveLength(1)
  const picked: Combatant[] = []
  while (picked.length < 41) picked.push(nextIn(stack!, picked.slice(-1)))
  expect(picked.map(({ id }) => id)).toEqual([...Array(40).keys(), 0])
  expect([openedBy(stack!), openedBy(others[0]!)?.id], 'a double click').toEqual([undefined, 40])
})

test('a hulk never takes the place of a ship in action', () => {
  const scene = look(after(atOnePoint(2), { kind: 'overrule', ship: 0, change: { fate: 'destroyed' } }))
  expect(tokenAt(layOutTokens(scene, 30, AREA), [0, 0])?.units).toMatchObject([[{ id: 1 }]])
})

test('short of room, a label drops to its shorter wording, and the ship in hand chooses first', () => {
  const label = (rank: WantedLabel['rank']): WantedLabel => ({
    wordings: [['Much too long'], [rank]],
    at: [0, 0],
    colour: '',
    rank,
  })
  const view = { ...VIEW, width: 60, height: 20 }
  const placed = layOutLabels([label('ship'), label('chosen')], {
    view,
    obstacles: [],
    widthOf: (text) => 6 * text.length,
  })
  expect(placed.map(({ lines }) => lines)).toEqual([['chosen']])
})

test('the fitted view keeps tokens that stand aside clear of the reading and the tools', () => {
  const [width, height] = [384, 354]
  const crowd = Array(6).fill({ position: [9, -9, 0] })
  const scene = look(battleWith([several(6, kestrel), [kestrel]], [...crowd, { position: [0, 0, 0] }]))
  const { x, y, zoom } = cameraShowing(scene, width, height)
  for (const box of layOutTokens(scene, zoom, width * height).map(boxOf)) {
    expect(Math.round(box.y - box.height / 2 - y * zoom + height / 2)).toBeGreaterThanOrEqual(
      PANEL_MARGINS.down[0],
    )
    expect(Math.round(x * zoom + width / 2 - box.x - box.width / 2)).toBeGreaterThanOrEqual(
      PANEL_MARGINS.across[1],
    )
  }
})

const named = (rank: WantedLabel['rank'], x: number): WantedLabel => ({
  wordings: [['Caltrop 6']],
  at: [x, 0],
  clearance: 10,
  colour: '',
  rank,
})
const placedAmong = (wanted: WantedLabel[], obstacles: MapBox[] = []) =>
  layOutLabels(wanted, { view: VIEW, obstacles, widthOf: (text) => 6 * text.length })

test('the label of a mark that is out of view does not reach into it', () => {
  const [{ box }] = placedAmong([named('hulk', -415)])
  expect(overlapsAmong([VIEW, box])).toEqual([])
})

test('a ship that is hemmed in is named from afar, and if it cannot be then no hulk is', () => {
  const ranksNamed = (size: number) =>
    placedAmong([named('hulk', 300), named('ship', 0)], [{ x: 0, y: 0, width: size, height: size }]).map(
      ({ wanted }) => wanted.rank,
    )
  expect([ranksNamed(100), ranksNamed(300)]).toEqual([['ship', 'hulk'], []])
})
