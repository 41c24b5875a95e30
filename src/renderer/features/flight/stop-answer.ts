// F3 and F9 in words and figures: a change of speed, and the overshoot before a turn.
import type { Answer, Fact } from '@renderer/components/answer'
import { wholeAcc } from '@shared/battle/movement/hex-travel'
import { usableG } from '@shared/battle/pilot'
import { agilityOf, overshootAt } from '@shared/battle/turn-outlook'
import { formatSpeed, type Readout } from '@shared/flight/readout'
import { accOnMap, hexesPerRound, stopOnMap } from '@shared/flight/scales'
import { brakingFrom } from '@shared/flight/stopping'
import { formatAnySize, formatDistance } from '@shared/magnitudes'
import { formatFuel, fuelUnitOf } from '@shared/presentation/campaign-units'
import { NOTHING } from '@shared/presentation/stat-line'
import { counted, formatDuration, formatExact, formatNumber, withUnit } from '@shared/words'
import type { Flyer } from './flyer'

export interface SpeedChange {
  readonly fromKms: number
  readonly toKms: number
}

/** A campaign that does not move by hexes is answered by B6 when hexes are asked for. */
function hexMovementOf({ rules }: Flyer, { units }: Readout): 'manoeuvre' | 'turn-delay' | null {
  const { movement } = rules.campaign
  if (movement === 'manoeuvre' || movement === 'turn-delay') return movement
  return units === 'hexes' ? 'manoeuvre' : null
}

function formatHexCount(hexes: number): string {
  return withUnit(formatAnySize(hexes), 'hex', 'hexes')
}

/** As in a battle: at what the crew can bear, and in whole points where the campaign moves by hexes. */
function mapFact(
  flyer: Flyer,
  { fromKms, toKms }: SpeedChange,
  { scale }: Readout,
  isPossible: boolean,
): Fact {
  const [from, to] = [hexesPerRound(fromKms, scale), hexesPerRound(toKms, scale)]
  const full = accOnMap(usableG(flyer.craft, flyer.rules), scale)
  const acc = (hexMovementOf(flyer, { units: 'real', scale }) && wholeAcc({ acc: full })) || full
  const onMap = stopOnMap(from, acc, to)
  const stop = isPossible && onMap.ok ? onMap.value : null
  return {
    label: `On a ${scale.name} map`,
    value: stop ? formatHexCount(stop.hexes) : NOTHING,
    note: stop
      ? `${counted(stop.rounds, 'round')} at Acc ${formatNumber(acc)}, to speed ${formatNumber(Math.max(to, Math.min(from, 1)))}`
      : '',
    why: `From speed ${formatNumber(from)} with Acc ${formatNumber(acc)}, the most that it can use in a battle. Each round the ship changes its speed by that much, and then moves.`,
    rule: 'F9',
  }
}

/** Of a fleet, that of the ship that runs on the farthest. */
function overshootOf(flyer: Flyer, speedKms: number, readout: Readout): { fact: Fact; words: string } | null {
  const movement = hexMovementOf(flyer, readout)
  if (!movement || flyer.craft.accelerationG === 0) return null
  const speed = Math.round(hexesPerRound(speedKms, readout.scale))
  const [worst] = flyer.vessels
    .map(({ assessment, currentStats }) => {
      const craft = (flyer.drive ? null : currentStats.drive) ?? flyer.craft
      return overshootAt(speed, movement, agilityOf(assessment, currentStats, craft, readout.scale))
    })
    .toSorted((a, b) => b.hexes - a.hexes)
  if (!worst) return null
  const [figure, hexes, rounds] = [
    formatExact(worst.figure),
    counted(worst.hexes, 'hex'),
    counted(worst.rounds, 'round'),
  ]
  const byClass = movement === 'manoeuvre'
  const run = byClass
    ? `after one manoeuvre it runs on for ${rounds} and ${hexes} before the next`
    : `a turn falls ${hexes} after it is ordered, within ${rounds}`
  const atOnce = byClass ? 'it can manoeuvre in every round' : 'it sets off the way that it faces'
  return {
    words: `At speed ${formatExact(speed)} its ${byClass ? 'manoeuvre class' : 'turn delay'} is ${figure}: ${worst.hexes > 0 ? run : atOnce}.`,
    fact: {
      label: 'Overshoot',
      value: worst.hexes > 0 ? formatHexCount(worst.hexes) : 'None',
      note: worst.hexes > 0 ? `${rounds} to turn` : 'it can turn at once',
      why: byClass
        ? 'At a manoeuvre class of 0 or less, a ship waits so many rounds from one manoeuvre to the next.'
        : 'A turn falls after the larger half of its delay.',
      rule: byClass ? 'B6' : 'B7',
    },
  }
}

export function stopAnswer(flyer: Flyer, change: SpeedChange, readout: Readout): Answer {
  const { name, craft, rules } = flyer
  const { fromKms, toKms } = change
  const setting = { ...rules.campaign, ...readout }
  const braking = brakingFrom(craft, fromKms, toKms)
  const stop = braking.ok ? braking.value : null
  const from = `From ${formatSpeed(fromKms, readout)}, ${name}`
  const toSpeed = `${toKms > fromKms ? 'reach' : 'slow to'} ${formatSpeed(toKms, readout)}`
  const outcome = braking.ok
    ? `${from} needs ${formatDistance(braking.value.distanceKm)} and ${formatDuration(braking.value.seconds)} to ${toKms === 0 ? 'come to rest' : toSpeed}.`
    : `${from} cannot ${toKms === 0 ? 'stop' : toSpeed}. ${braking.message}`
  const overshoot = overshootOf(flyer, fromKms, readout)
  const isTooHard = Boolean(stop?.seconds) && usableG(craft, rules) < craft.accelerationG
  return {
    words: [
      outcome,
      isTooHard && 'Its crew could not act under that much thrust, so on the map it uses less.',
      overshoot?.words,
    ]
      .filter(Boolean)
      .join(' '),
    rule: 'F3',
    refused: !stop,
    facts: [
      {
        label: 'Distance',
        value: stop ? formatDistance(stop.distanceKm) : NOTHING,
        note: 'at full thrust',
        why: 'Twice the speed takes four times the distance to lose.',
        rule: 'F3',
      },
      {
        label: 'Time',
        value: stop ? formatDuration(stop.seconds) : NOTHING,
        note: 'by an outside clock',
        why: 'The change of speed ÷ acceleration, and longer near the speed of light.',
        rule: 'F8',
      },
      {
        label: fuelUnitOf(setting).label,
        value: stop ? formatFuel(stop.deltaVKms, setting) : NOTHING,
        note: craft.deltaVKms === null ? 'no fuel needed' : `of ${formatFuel(craft.deltaVKms, setting)}`,
        why: 'Losing a speed costs as much as gaining it.',
        rule: 'F5',
      },
      mapFact(flyer, change, readout, braking.ok),
      ...(overshoot ? [overshoot.fact] : []),
    ],
  }
}
