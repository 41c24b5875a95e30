export interface ChartPoint {
  readonly x: number
  readonly y: number
}

export interface Series {
  readonly label: string
  /** A token's name, such as "drive", or a hex colour. */
  readonly colour: string
  readonly points: readonly ChartPoint[]
  readonly dashed?: boolean
  readonly filled?: boolean
  /** The index of a point to pick out with a dot. */
  readonly marked?: number
}

export interface Axis {
  /** What it measures, such as "Speed". */
  readonly name: string
  readonly unit: string
  readonly logarithmic?: boolean
  readonly min?: number
  readonly max?: number
}

/** A figure to compare the series with, drawn right across the chart and named on its line. */
export interface GuideLine {
  readonly label: string
  readonly value: number
  readonly strong?: boolean
}

/** A chart's figures in words. The first cell of each row heads it. */
export interface ChartListing {
  readonly columns: readonly string[]
  readonly rows: readonly (readonly string[])[]
}

/** One value for each of a bar chart's categories. */
export interface Bars {
  readonly label: string
  readonly colour: string
  /** In place of `colour`, one for each bar. */
  readonly colours?: readonly string[]
  readonly values: readonly number[]
}
