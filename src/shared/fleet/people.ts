// B22: the people at a ship's stations.
export const STATIONS = {
  captain: 'Captain',
  pilot: 'Pilot',
  gunner: 'Gunner',
  sensors: 'Sensors',
  engineer: 'Engineer',
} as const

export type Station = keyof typeof STATIONS

/** Every other station has one person at most. */
export const MOST_GUNNERS = 4

export interface Person {
  readonly station: Station
  /** A captain's is the ship's own `captain`, and is empty here. */
  readonly name: string
  /** Left out, it is the crew's score. */
  readonly skill?: number
}
