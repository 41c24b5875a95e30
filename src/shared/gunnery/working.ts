// The working of a shot: plain data for a log, and the same in words.
import { slotName, type SectionId, type SlotId } from '../design/slots'
import type { RuleId } from '../figure'
import { groupedBy } from '../grouped-by'
import type { ToHitMethod } from '../rules/options'
import { counted, formatDuration, formatExact, formatKms, inSentence, listed } from '../words'
import { describeAttack, type Attack } from './attack'
import type { Firing } from './firing'
import type { Call, CalledMark } from './hit-location'

interface Steps {
  firing: { firing: Firing }
  'to-hit': {
    method: Exclude<ToHitMethod, 'automatic'>
    roll: number
    added: number
    needed: number
    hit: boolean
  }
  interception: { roll: number; rating: number; stopped: number; incoming: number }
  call: { mark: CalledMark; roll: number; signature: number; call: Call }
  scatter: { roll: number; section: SectionId; isFarSide: boolean }
  harmless: { section: SectionId; hits: number; most: number; protection: number }
  damage: { attack: Attack; roll: number; points: number }
  screen: { points: number; screen: number; worn: number }
  armour: { section: SectionId; armour: number; worn: number; through: number; hp: number }
  slot: { roll: number; slot: SlotId | null }
  sheltered: { slot: SlotId }
  system: {
    slot: SlotId
    name: string
    state: 'disabled' | 'destroyed'
    points: number | null
    isRake: boolean
  }
  sweep: { slot: SlotId; roll: number; needed: number }
  radiator: { slot: SlotId; name: string; points: number; needed: number }
  volatile: { roll: number; needed: number }
  hull: { multiple: number; roll: number; needed: number }
  'broken-up': { hp: number }
  'in-action': { roll: number; needed: number }
}

type StepOf<Kind extends keyof Steps> = { readonly kind: Kind } & Readonly<Steps[Kind]>

export type WorkingStep = { [Kind in keyof Steps]: StepOf<Kind> }[keyof Steps]

type SpeedFormat = (kms: number) => string

const n = formatExact
const worn = (points: number): string => (points > 0 ? `, and wears by ${n(points)}` : '')
const under = ({ roll, needed }: Steps['volatile'], passed: string, failed: string): string =>
  `rolled ${roll}, needing ${n(needed)} or less: ${roll <= needed ? passed : failed}.`
const CALLS = { system: 'on the mark', hull: 'a near miss, which costs HP only', miss: 'a miss' } as const

const WORDS: {
  readonly [Kind in keyof Steps]: readonly [RuleId, (step: StepOf<Kind>, speed: SpeedFormat) => string]
} = {
  firing: [
    'G1',
    ({ firing: { attack, hits, rvKms, flightSeconds, interceptable } }, speed) =>
      rvKms === null
        ? `At this range ${interceptable ? 'each pulse' : 'the beam'} does ${describeAttack(attack)}.`
        : `The shot flies for ${formatDuration(flightSeconds)} and meets the target at ${speed(rvKms)}, for ${counted(hits, 'hit')} of ${describeAttack(attack)}.`,
  ],
  'to-hit': [
    'G10',
    ({ method, roll, added, needed, hit }) => {
      const total = added === 0 ? '' : ` ${added < 0 ? '−' : '+'} ${n(Math.abs(added))} = ${n(roll + added)}`
      const natural = roll === 20 ? 'a natural 20' : roll
      const miss = method === 'half-on-miss' ? 'half damage' : 'a miss'
      return `To hit, rolled ${natural}${total}, needing ${n(needed)} or ${method === 'brackets' ? 'more' : 'less'}: ${hit ? 'a hit' : miss}.`
    },
  ],
  interception: [
    'G17',
    ({ roll, rating, stopped, incoming }) =>
      `Interception ${under({ roll, needed: rating }, `${stopped} stopped, ${incoming} still coming`, 'none stopped')}`,
  ],
  call: [
    'G15',
    ({ mark, roll, signature, call }) =>
      `Called on ${mark === 'radiators' ? 'the radiators' : inSentence(slotName(mark))}, rolled ${roll}, needing ${signature} or less: ${CALLS[call]}.`,
  ],
  scatter: [
    'G11',
    ({ roll, section, isFarSide }) =>
      `Rolled ${roll} for the section: ${section}${isFarSide ? ', on the far side' : ''}.`,
  ],
  harmless: [
    'G12',
    ({ section, hits, most, protection }) =>
      `${counted(hits, 'hit')} on the ${section}, to no effect: the best roll does ${n(most)}, and ${n(protection)} is stopped.`,
  ],
  damage: [
    'G12',
    ({ attack, roll, points }) => `Rolled ${roll} on ${describeAttack(attack)}: ${n(points)} damage.`,
  ],
  screen: [
    'G12',
    (step) => `The force screen stops ${n(Math.min(step.points, step.screen))}${worn(step.worn)}.`,
  ],
  armour: [
    'G12',
    (step) =>
      `The ${step.section} armour, worth ${n(step.armour)} against this, stops ${step.through > 0 ? n(step.armour) : 'it all'}${worn(step.worn)}.` +
      (step.through > 0 ? ` That costs ${n(step.through)} HP, leaving ${n(step.hp)}.` : ''),
  ],
  slot: [
    'G12',
    ({ roll, slot }) =>
      `Rolled ${roll} for the slot: ${slot ? inSentence(slotName(slot)) : 'no system is left to hit'}.`,
  ],
  sheltered: ['G11', ({ slot }) => `${slotName(slot)} has no weapon facing the attacker, and is spared.`],
  system: [
    'G12',
    ({ slot, name, state, points, isRake }) =>
      `${slotName(slot)}, ${inSentence(name)}, ${points === null ? 'is next in line' : `takes ${isRake ? 'a rake of ' : ''}${n(points)}`} and is ${state}.`,
  ],
  sweep: [
    'G18',
    (step) =>
      `For the radiator of ${inSentence(slotName(step.slot))}, the pellets ${under(step, 'one hits it', 'they miss it')}`,
  ],
  radiator: [
    'G18',
    ({ slot, name, points, needed }) =>
      `The radiator of ${inSentence(slotName(slot))} takes ${n(points)}, and ${points >= needed ? `is lost: the ${inSentence(name)} is disabled` : `holds: it would take ${n(needed)}`}.`,
  ],
  volatile: [
    'G12',
    (step) =>
      `It is volatile, and ${under(step, 'it is safe', 'the ship blows up at the end of the next round')}`,
  ],
  hull: [
    'G13',
    (step) => `At −${step.multiple} × HP the hull ${under(step, 'it holds', 'the ship is destroyed')}`,
  ],
  'broken-up': ['G13', ({ hp }) => `At ${n(hp)} HP the ship is destroyed.`],
  'in-action': [
    'G13',
    (step) => `To stay in action the ship ${under(step, 'it fights on', 'it is out of action')}`,
  ],
}

export function describeStep<Kind extends keyof Steps>(
  step: StepOf<Kind>,
  speed: SpeedFormat = formatKms,
): string {
  return WORDS[step.kind][1](step, speed)
}

export function ruleOfStep(step: WorkingStep): RuleId {
  if (step.kind === 'call' && step.mark === 'radiators') return 'G18'
  return step.kind === 'system' && step.isRake ? 'G16' : WORDS[step.kind][0]
}

interface StruckSystem extends Pick<StepOf<'system'>, 'slot' | 'name' | 'state'> {
  /** G18: it is its radiator that was hit. */
  readonly isRadiator?: true
}

/** The systems that these steps put out, each as it was left. */
export function systemsStruckIn(working: readonly WorkingStep[]): StruckSystem[] {
  const struck = working.flatMap((step): StruckSystem[] => {
    if (step.kind === 'radiator')
      return step.points >= step.needed ? [{ ...step, state: 'disabled', isRadiator: true }] : []
    return step.kind === 'system' ? [step] : []
  })
  return [...new Map(struck.map((system) => [system.slot, system])).values()]
}

const MOST_NAMED = 3

/** "its fusion torch disabled and its habitat destroyed", or "5 systems knocked out". Empty for none. */
export function describeStruck(struck: readonly StruckSystem[]): string {
  if (struck.length > MOST_NAMED) return `${counted(struck.length, 'system')} knocked out`
  return listed(
    groupedBy(struck, ({ name }) => name).map((alike) => {
      const { name, state } = alike[0]
      return `its ${inSentence(name)} ${alike.length > 1 ? `×${alike.length} knocked out` : state}`
    }),
  )
}
