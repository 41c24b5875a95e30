const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

/** "1 Mar 2026, 18:30", in local time. */
export function formatMoment(time: number): string {
  return MOMENT.format(time)
}
