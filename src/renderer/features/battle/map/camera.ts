// What part of the map is in view.
import type { Vector } from '@shared/vector'

export type Pixel = readonly [number, number]

export interface Camera {
  /** The point of the map that is in the middle of the view. */
  readonly x: number
  readonly y: number
  /** Pixels to a hex. */
  readonly zoom: number
}

const ZOOMS = { least: 0.001, fitted: 56, most: 160 }
/** Room for the names of the outermost ships, and for the reading above them. */
const FIT_MARGIN = { x: 96, y: 80 }

/** Pixels count from the middle of the view. */
export function pixelOf({ x, y, zoom }: Camera, point: Vector): Pixel {
  return [(point[0] - x) * zoom, (point[1] - y) * zoom]
}

export function pointAt({ x, y, zoom }: Camera, pixel: Pixel, height = 0): Vector {
  return [x + pixel[0] / zoom, y + pixel[1] / zoom, height]
}

export function panned({ x, y, zoom }: Camera, by: Pixel): Camera {
  return { x: x - by[0] / zoom, y: y - by[1] / zoom, zoom }
}

/** What is under the pixel stays there. */
export function zoomed(camera: Camera, factor: number, about: Pixel = [0, 0]): Camera {
  const zoom = Math.min(Math.max(camera.zoom * factor, ZOOMS.least), ZOOMS.most)
  const [x, y] = pointAt(camera, about)
  return panned({ x, y, zoom }, about)
}

export function cameraFitting(points: readonly Vector[], width: number, height: number): Camera {
  const spanOf = (axis: 0 | 1, pixels: number): [number, number] => {
    const values = points.length > 0 ? points.map((point) => point[axis]) : [0]
    const [least, most] = [Math.min(...values), Math.max(...values)]
    return [(least + most) / 2, Math.max(pixels, 1) / (most - least)]
  }
  const [[x, across], [y, down]] = [spanOf(0, width - 2 * FIT_MARGIN.x), spanOf(1, height - 2 * FIT_MARGIN.y)]
  return { x, y, zoom: Math.max(Math.min(across, down, ZOOMS.fitted), ZOOMS.least) }
}
