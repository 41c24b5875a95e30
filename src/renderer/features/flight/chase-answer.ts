// F11 in words and figures.
import type { Answer } from '@renderer/components/answer'
import type { Chase, ChaseMoment } from '@shared/flight/chase'
import { formatSpeed, type Readout } from '@shared/flight/readout'
import { NOTHING } from '@shared/presentation/stat-line'
import { formatAnySize, formatDistance } from '@shared/magnitudes'
import { formatDuration } from '@shared/words'

export const NO_QUARRY: Answer = {
  words: 'A chase takes two. Add another ship to the list, or type its figures.',
  rule: 'F11',
  facts: [],
}

export function chaseAnswer(
  pursuer: string,
  quarry: string,
  { matched, overhauled }: Chase,
  readout: Readout,
): Answer {
  const level = (words: (moment: ChaseMoment) => string, otherwise = NOTHING): string =>
    overhauled.ok ? words(overhauled.value) : otherwise
  return {
    words: overhauled.ok
      ? `${pursuer} draws level with ${quarry} after ${formatDuration(overhauled.value.seconds)}, and passes at ${formatSpeed(overhauled.value.closingKms, readout)}.`
      : `${pursuer} never catches ${quarry}. ${overhauled.message}`,
    rule: 'F11',
    refused: !overhauled.ok,
    facts: [
      {
        label: 'Draws level',
        value: level(({ seconds }) => formatDuration(seconds), 'Never'),
        note: level((moment) => `after ${formatDistance(moment.pursuer.distanceKm)}`, ''),
        why: 'Both run along one line at full thrust, until fuel or a cap stops each.',
        rule: 'F11',
      },
      {
        label: 'Matches speed',
        value: matched.ok
          ? matched.value.seconds === 0
            ? 'At the start'
            : formatDuration(matched.value.seconds)
          : 'Never',
        note: matched.ok ? `${formatDistance(Math.max(matched.value.gapKm, 0))} behind` : '',
        why: matched.ok ? 'When the pursuer is first as fast as the quarry.' : matched.message,
        rule: 'F11',
      },
      {
        label: 'Passing speed',
        value: level(({ closingKms }) => formatSpeed(closingKms, readout)),
        note: level(() => 'without braking', ''),
        why: 'The difference of their speeds as they draw level.',
        rule: 'F11',
      },
      {
        label: 'Delta-v spent',
        value: level((moment) => `${formatAnySize(moment.pursuer.spentKms)} km/s`),
        note: level((moment) => `the quarry, ${formatAnySize(moment.quarry.spentKms)} km/s`, ''),
        why: 'What the pursuer has burned when it draws level.',
        rule: 'F11',
      },
    ],
  }
}
