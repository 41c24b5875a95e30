// What the rules do not know, and what the ship's TL and size do not allow.
import { atTl, type Entry } from '../../rules/entry'
import { formatSm, quoted } from '../../words'
import { isLead, obstaclesTo, type Build, type Fitted } from '../build'
import type { Design } from '../design'
import { setFeature } from '../edits/hull'
import { changePart } from '../edits/parts'
import { removeGroup } from '../edits/weapons'
import type { Figures } from '../figures'
import { filledSlots, partAt, slotName, type SlotId } from '../slots'
import { fix, problem, removal, type Place, type Problem } from './problem'

export function unknownSystems(build: Build): Problem[] {
  return filledSlots(build.design).flatMap((slot) => {
    const id = partAt(build.design, slot)?.system ?? ''
    if (build.rules.systems.has(id)) return []
    const message = `${slotName(slot)} holds ${quoted(id)}, which is not in the catalogue. It is kept, but counts for nothing.`
    return [problem('unknown-system', [slot], message, removal(build, slot))]
  })
}

function unknown(what: string, id: string, place: Place, without: () => Design): Problem {
  const where = typeof place === 'string' ? '' : ` in ${place.map(slotName).join()}`
  return problem(
    'unknown-choice',
    place,
    `The ${what} ${quoted(id)}${where} is not in the catalogue.`,
    fix('Remove it', without),
  )
}

function unknownInPart({ slot, part }: Fitted, { design, rules }: Build): Problem[] {
  const { weapons = [], rooms = {}, fuel } = part
  const withoutRoom = (id: string): Design =>
    changePart(design, slot, {
      rooms: Object.fromEntries(Object.entries(rooms).filter(([other]) => other !== id)),
    })
  return [
    ...weapons.flatMap(({ type }, index) =>
      rules.weaponTypes.has(type)
        ? []
        : unknown('weapon', type, [slot], () => removeGroup(design, slot, index)),
    ),
    ...Object.keys(rooms).flatMap((id) =>
      rules.rooms.has(id) ? [] : unknown('room', id, [slot], () => withoutRoom(id)),
    ),
    ...(fuel === undefined || rules.fuels.has(fuel)
      ? []
      : [unknown('fuel', fuel, [slot], () => changePart(design, slot, { fuel: undefined }))]),
  ]
}

export function unknownChoices(build: Build): Problem[] {
  const { design, rules, parts } = build
  return [
    ...design.features
      .filter((id) => !rules.features.has(id))
      .map((id) => unknown('feature', id, 'features', () => setFeature(design, id, false))),
    ...parts.flatMap((fitted) => unknownInPart(fitted, build)),
  ]
}

function outOfReach(entry: Entry, place: Place, design: Design): Problem[] {
  const { name, tl, maxSm } = entry
  const minSm = atTl(entry.minSm, design.tl)
  const resize = (sm: number, side: string): Problem =>
    problem(
      'sm-limit',
      place,
      `${name} needs a hull of ${formatSm(sm)} or ${side}.`,
      fix(`Make the hull ${formatSm(sm)}`, () => ({ ...design, sm })),
    )
  return obstaclesTo(entry, design).flatMap((obstacle) => {
    if (obstacle === 'banned' || obstacle === 'tl-ceiling') return []
    if (obstacle === 'too-small') return resize(minSm, 'more')
    if (obstacle === 'too-large') return resize(maxSm, 'less')
    if (obstacle === 'tl')
      return problem(
        'tl',
        place,
        `${name} needs TL${tl}.`,
        entry.barred ? null : fix(`Raise to TL${tl}`, () => ({ ...design, tl })),
      )
    return problem(
      'superscience',
      place,
      `${name} is superscience.`,
      fix('Allow superscience', () => ({ ...design, superscience: true })),
    )
  })
}

/** Each thing from the catalogue that the ship has, once, however many slots hold it. */
export function entriesUsed(figures: Figures): [Entry, Place][] {
  const uses: [Entry, SlotId][] = [
    ...figures.parts
      .filter((fitted) => isLead(figures, fitted))
      .map(({ system, slot }): [Entry, SlotId] => [system, slot]),
    ...figures.weapons.map(({ type, slot }): [Entry, SlotId] => [type, slot]),
    ...figures.habitats.flatMap(({ rooms, slot }) => rooms.map(({ room }): [Entry, SlotId] => [room, slot])),
  ]
  const slotsOf = new Map<Entry, SlotId[]>()
  for (const [entry, slot] of uses) slotsOf.set(entry, [...(slotsOf.get(entry) ?? []), slot])
  return [...slotsOf, ...figures.features.map((feature): [Entry, Place] => [feature, 'features'])]
}

export function availability(figures: Figures): Problem[] {
  return entriesUsed(figures).flatMap(([entry, place]) => outOfReach(entry, place, figures.design))
}
