// Where everything starts, as a map and as a table. Places are counted from ship A, since the battle's own centre lies
// halfway to the enemy and would give a hidden one away.
import { centreOfHex, snapped } from '../../battle/geometry/hexes'
import { DEGREE, EPSILON, headingOf, minus } from '../../battle/geometry/space'
import type { Placement } from '../../battle/movement/movement-system'
import { goalLineOf, objectiveOf } from '../../battle/objectives'
import { hexesBetween } from '../../battle/range-and-aspect'
import { titleOf } from '../../design/design'
import { required } from '../../required'
import { dot, lengthOf, type Vector } from '../../vector'
import { counted, formatExact, formatKm, formatNumber, formatSm } from '../../words'
import { listTable, type ListColumn } from '../blocks/list-table'
import { designationOf, type Chart } from '../map/chart'
import { paragraph, space, titleRows, type Block } from '../typesetting/rows'
import { plain, soft, strong, type TextLine } from '../typesetting/text'
import { PARTY, type Packet, type PacketUnit } from './packet'

/** A line of the table. A craft in a hangar has no position, and a planet no placement. */
export interface StartingPlace {
  readonly mark: string
  readonly name: TextLine
  readonly kind: TextLine
  readonly position?: Vector
  readonly placement?: Placement
}

const HOW_TO_PLACE =
  'From A, count columns at 0°, then rows at 60°; a minus goes the other way. Range is in hexes from A, and speed in hexes a round.'

function shipA({ units }: Packet): Vector {
  return required(units[0]).placement.position
}

const figure = (value: number): string => formatExact(Math.round(value * 100) / 100 + 0)

function angle(direction: Vector): string {
  const level = Math.hypot(direction[0], direction[1])
  const pitch = Math.round(Math.atan2(direction[2], level) / DEGREE)
  const heading = level > EPSILON ? `${Math.round(headingOf(direction)) % 360}°` : ''
  return [heading, pitch && `${Math.abs(pitch)}° ${pitch > 0 ? 'up' : 'down'}`].filter(Boolean).join(', ')
}

/** With the line of each of these sides that has one to get past. */
export function chartOf({ scene }: Packet, units: readonly PacketUnit[], sides: readonly number[]): Chart {
  const { setup, context } = scene
  return {
    marks: units.filter(({ aboard }) => aboard === undefined),
    planets: setup.planets.map((planet) => ({
      name: titleOf(planet),
      position: planet.position,
      radius: planet.diameterKm / context.hexKm / 2,
    })),
    lines: sides
      .filter((side) => objectiveOf(scene, side)?.kind === 'get-past')
      .map((side) => ({
        ...goalLineOf(setup, side),
        label: side === PARTY ? 'Party’s line' : 'Enemy’s line',
      })),
    hexKm: context.hexKm,
  }
}

/** Nothing for a side that has no line to get past. */
export function describeLine(packet: Packet, side: number): string {
  if (objectiveOf(packet.scene, side)?.kind !== 'get-past') return ''
  const { direction, hexes } = goalLineOf(packet.scene.setup, side)
  const away = hexes - dot(shipA(packet), direction)
  const bearing = angle(away < 0 ? minus([0, 0, 0], direction) : direction) || angle(direction)
  return `The line lies ${counted(Math.round(Math.abs(away)), 'hex')} from A, square to a bearing of ${bearing}.`
}

function sizeOf({ craft }: PacketUnit): string {
  return `${craft.length > 1 ? `${craft.length} × ` : ''}${formatSm(craft[0].assessment.design.sm)}`
}

function whereIs(unit: PacketUnit): Pick<StartingPlace, 'mark' | 'position' | 'placement'> {
  const { placement, aboard } = unit
  return {
    mark: designationOf([unit]),
    ...(aboard === undefined && { position: placement.position, placement }),
  }
}

export function namedPlace(unit: PacketUnit, sideName = ''): StartingPlace {
  const { name, craft, aboard, arrives, standing } = unit
  const onMap = arrives ? `arrives in round ${arrives}` : standing === 'unseen' ? 'not seen' : ''
  return {
    ...whereIs(unit),
    name: [strong(name), soft(aboard === undefined ? onMap : `aboard ${aboard}`)],
    kind: [
      plain(titleOf(craft[0].assessment.design)),
      soft(sizeOf(unit)),
      soft(sideName && `of ${sideName}`),
    ],
  }
}

export function contactPlace(unit: PacketUnit): StartingPlace {
  const name = `${unit.craft.length > 1 ? 'Contacts' : 'Contact'} ${designationOf([unit])}`
  return { ...whereIs(unit), name: [strong(name)], kind: [plain(sizeOf(unit))] }
}

function columnsFor(packet: Packet, places: readonly StartingPlace[]): ListColumn<StartingPlace>[] {
  const from = shipA(packet)
  const offset = (position: Vector): Vector => minus(position, snapped(from))
  const rowOf = (position: Vector): number => offset(position)[1] / centreOfHex({ q: 0, r: 1 })[1]
  const column = (
    head: string,
    text: (place: StartingPlace) => string | undefined,
  ): ListColumn<StartingPlace> => ({
    head,
    share: 7.5,
    look: 'right',
    words: (place) => [plain(text(place) ?? '')],
  })
  const hasHeights = places.some(({ position }) => position?.[2])
  const hasRolls = places.some(({ placement }) => placement?.roll)
  return [
    { head: 'Mark', share: 7.5, words: ({ mark }) => [strong(mark)] },
    { head: 'Name', share: 27, words: ({ name }) => name },
    { head: 'What it is', share: 21, words: ({ kind }) => kind },
    column('Column', ({ position }) => position && figure(offset(position)[0] - rowOf(position) / 2)),
    column('Row', ({ position }) => position && figure(rowOf(position))),
    ...(hasHeights ? [column('Height', ({ position }) => position && figure(position[2]))] : []),
    column(
      'Range',
      ({ position }) => position && formatNumber(hexesBetween(packet.scene, from, position), 3),
    ),
    column('Bearing', ({ position }) => position && angle(minus(position, from))),
    column('Facing', ({ placement }) => placement && angle(placement.bow)),
    ...(hasRolls ? [column('Roll', ({ placement }) => placement && `${figure(placement.roll)}°`)] : []),
    column('Speed', ({ placement }) => placement && figure(lengthOf(placement.velocity))),
    column('Course', ({ placement }) => placement && angle(placement.velocity)),
  ]
}

/** The planets follow the ships. */
export function placesBlock(
  title: string,
  packet: Packet,
  ships: readonly StartingPlace[],
  width: number,
): Block {
  const planets = packet.scene.setup.planets.map((planet): StartingPlace => ({
    mark: '',
    name: [strong(titleOf(planet))],
    kind: [plain(`${formatKm(planet.diameterKm)} across`)],
    position: planet.position,
  }))
  const places = [...ships, ...planets]
  const head = [...titleRows(width, title), ...paragraph(width, [soft(HOW_TO_PLACE)]), space(1)]
  return listTable(head, places, columnsFor(packet, places), width)
}
