const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

/** As 2027-01-31T18:05:00, by the user's own clock. */
export function localTimeAt(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 19)
}

export function today(): string {
  return localTimeAt(Date.now()).slice(0, 10)
}

/** "1 Mar 2026, 18:30", in local time. */
export function formatMoment(time: number): string {
  return MOMENT.format(time)
}
