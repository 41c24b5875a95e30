// What the Flight and Gunnery views answer for. A key is text, so that it can be remembered and linked to.

export function designKey(id: string): string {
  return `design/${id}`
}

export function fleetKey(id: string): string {
  return `fleet/${id}`
}

export function shipSubjectKey(fleetId: string, shipId: string): string {
  return `ship/${fleetId}/${shipId}`
}

export function partsOfKey(key: string): { kind: string; id: string; rest: string } {
  const [kind = '', id = '', ...rest] = key.split('/')
  return { kind, id, rest: rest.join('/') }
}

/** The route that opens a view on a subject. */
export function askAbout(
  view: 'flight' | 'gunnery' | 'encounters/new',
  subject: string,
  target?: string,
): string {
  return `/${view}?${new URLSearchParams({ subject, ...(target && { target }) })}`
}

export function shipPagePath(fleetId: string, shipId: string): string {
  return `/fleets/${fleetId}/${encodeURIComponent(shipId)}`
}

/** A line in the list of what can be chosen. */
export interface SubjectOption {
  readonly key: string
  readonly group: string
  readonly name: string
  readonly note: string
  /** As `searchable` gives them. */
  readonly words: string
}
