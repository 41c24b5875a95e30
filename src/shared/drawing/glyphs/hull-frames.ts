// What joins a hull's sections and gives each shape its character: girders, wheels, collars and the like.
import type { HullShape } from '../../rules/hull-shapes'
import { AXIS, REACH, sequence, type Point } from '../geometry'
import type { HullOutline, HullSection } from '../layout/hull-outline'
import { COLLAR_HEIGHT } from '../layout/hull-plans'
import {
  aboveAndBelow,
  ellipse,
  ink,
  loop,
  polygon,
  rect,
  strut,
  type InkedShapes,
  type Shape,
} from '../shapes'

const BLADE = 74
const PORT_LENGTH = 14
const GIRDER = { height: 23, chord: 4, brace: 2.6, bay: 34 }
/** A wheel is seen a little from the bow, so it is an ellipse of this width, with a rim this broad and this deep. */
const WHEEL = { width: 42, breadth: 28, depth: 13, spokes: 4, steps: 36 }

function gapsOf({ sections: { front, centre, rear } }: HullOutline): [HullSection, HullSection][] {
  return [
    [front, centre],
    [centre, rear],
  ]
}

function onAxis(from: number, to: number, height: number, radius = 0): Shape {
  return rect(from, AXIS - height, to - from, 2 * height, radius)
}

function couplings(hull: HullOutline, height: number): InkedShapes {
  return ink(
    'shell',
    gapsOf(hull).map(([{ aft }, { fore }]) => onAxis(aft - 2, fore + 2, height)),
  )
}

function needle(hull: HullOutline): InkedShapes[] {
  const { bow, sections } = hull
  const root = sections.front.fore + 12
  return [couplings(hull, 34), ink('solid', polygon([bow, AXIS, root, AXIS - 4, root, AXIS + 4]))]
}

function cylinder(hull: HullOutline): InkedShapes[] {
  const hoops = gapsOf(hull).map(([ahead, astern]) => {
    const height = Math.max(ahead.armour, astern.armour) + astern.height + 7
    return onAxis(astern.fore - 13, astern.fore - 1, height, 3)
  })
  return [couplings(hull, 50), ink('body', hoops)]
}

function girder(from: number, to: number): InkedShapes[] {
  const { height, chord, brace, bay } = GIRDER
  const count = Math.max(Math.round((to - from) / bay), 1)
  const post = (i: number): number => from + ((to - from) * i) / count
  const [top, bottom] = [AXIS - height + chord / 2, AXIS + height - chord / 2]
  return [
    ink(
      'body',
      sequence(count, (i) => [
        strut([post(i), top], [post(i + 1), bottom], brace),
        strut([post(i), bottom], [post(i + 1), top], brace),
      ]).flat(),
    ),
    ink(
      'solid',
      [top, bottom].map((y) => strut([from, y], [to, y], chord)),
      sequence(count - 1, (i) => strut([post(i + 1), top], [post(i + 1), bottom], brace)),
    ),
  ]
}

function truss(hull: HullOutline): InkedShapes[] {
  return gapsOf(hull).flatMap(([{ aft }, { fore }]) => girder(aft, fore))
}

/** From the top of a wheel's face, round by its far side, which lies to the left. */
function onFace(x: number, inward: number, turns: number): Point {
  const share = 1 - inward / (REACH - 1)
  const angle = 2 * Math.PI * turns
  return [x - WHEEL.width * share * Math.sin(angle), AXIS - (REACH - 1) * share * Math.cos(angle)]
}

function arcOfFace(x: number, inward: number, from: number, to: number): Point[] {
  const steps = Math.round(Math.abs(to - from) * WHEEL.steps)
  return sequence(steps + 1, (step) => onFace(x, inward, from + ((to - from) * step) / steps))
}

function spokedWheel(x: number): InkedShapes[] {
  const { breadth, depth, spokes } = WHEEL
  const [face, back] = [x - breadth / 2, x + breadth / 2]
  const band = (inward: number, from: number, to: number): Shape =>
    loop([...arcOfFace(face, inward, from, to), ...arcOfFace(back, inward, to, from)])
  const port = (turns: number, along: number): Shape => {
    const [left, top] = onFace(x + along, 0, turns)
    return rect(left, top - 2, 6, 4)
  }
  return [
    ink('shell', band(depth, 0, 0.5)),
    ink(
      'body',
      sequence(spokes, (i) => strut([x - 6, AXIS], onFace(x - 6, depth - 2, (i + 0.4) / spokes), 6)),
    ),
    ink('body', ellipse(x - 6, AXIS, 11, 26), band(0, 0.5, 1)),
    ink('solid', loop(arcOfFace(face, 0, 0, 1).slice(1)), loop(arcOfFace(face, depth, 1, 0).slice(1))),
    ink('lit', sequence(11, (i) => [-8, 2].map((along) => port(0.61 + i * 0.028, along))).flat()),
  ]
}

/** A collar that reaches from the hull at `root` to its mouth. */
function dockingPort(root: number, mouth: number): Shape[] {
  const lip = mouth + 5 * Math.sign(root - mouth)
  return [
    onAxis(Math.min(root, lip), Math.max(root, lip), 13),
    onAxis(Math.min(mouth, lip), Math.max(mouth, lip), 18, 2),
  ]
}

function wheel(hull: HullOutline): InkedShapes[] {
  const { front, rear } = hull.sections
  return [
    ink(
      'body',
      dockingPort(front.fore, front.fore - front.armour - PORT_LENGTH),
      hull.stern > rear.aft ? [] : dockingPort(rear.aft, rear.aft + PORT_LENGTH),
    ),
    couplings(hull, 11),
  ]
}

/** The wedge's lines run on past the stern, on either side of the engines. */
function wedge(hull: HullOutline): InkedShapes[] {
  const { aft, height, armour } = hull.sections.rear
  const top = AXIS - height - armour
  const blade = polygon([aft - 16, top, aft + BLADE, Math.max(top - 5, AXIS - REACH), aft, AXIS - 64], 1)
  return [couplings(hull, 34), ink('body', hull.stern > aft ? aboveAndBelow(blade) : [])]
}

const FRAMES: Readonly<Record<HullShape, (hull: HullOutline) => InkedShapes[]>> = {
  needle,
  cylinder,
  wedge,
  sphere: (hull) => [couplings(hull, COLLAR_HEIGHT)],
  truss,
  wheel,
}

/** The parts of a wheel hull that turn. */
export function wheels(hull: HullOutline): InkedShapes[] {
  return hull.shape === 'wheel'
    ? gapsOf(hull).flatMap(([{ aft }, { fore }]) => spokedWheel((aft + fore) / 2))
    : []
}

/** It lies behind the sections. */
export function hullFrame(hull: HullOutline): InkedShapes[] {
  return FRAMES[hull.shape](hull)
}
