// A hull's shape is no rule: it changes how a ship is drawn, and nothing else.

export const HULL_SHAPES = ['needle', 'cylinder', 'wedge', 'sphere', 'truss', 'wheel'] as const

export type HullShape = (typeof HULL_SHAPES)[number]

export const HULL_SHAPE_NAMES: Readonly<Record<HullShape, string>> = {
  needle: 'Needle',
  cylinder: 'Cylinder',
  wedge: 'Wedge',
  sphere: 'Sphere',
  truss: 'Open truss',
  wheel: 'Wheel',
}
