/** For a look-up that cannot miss unless there is a bug. */
export function required<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('A value that should always be there is missing.')
  return value
}
