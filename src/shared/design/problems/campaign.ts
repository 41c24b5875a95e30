// F12: what the campaign does not allow.
import type { Design } from '../design'
import { setFeature } from '../edits/hull'
import { changePart, clearSlot } from '../edits/parts'
import type { Figures } from '../figures'
import { partAt, type SlotId } from '../slots'
import { entriesUsed } from './catalogue'
import { fix, problem, type Problem } from './problem'

export function ceiling({ design, rules }: Figures): Problem[] {
  const tl = rules.campaign.tlCeiling
  if (design.tl <= tl) return []
  const lower = fix(`Lower to TL${tl}`, () => ({ ...design, tl }))
  return [problem('tl-ceiling', 'ship', `TL${design.tl} is over the campaign’s ceiling of TL${tl}.`, lower)]
}

export function bans(figures: Figures): Problem[] {
  const { design, rules } = figures
  const without =
    (id: string) =>
    (earlier: Design, slot: SlotId): Design => {
      if (rules.systems.has(id)) return clearSlot(earlier, slot, rules)
      const { weapons, rooms = {} } = partAt(earlier, slot) ?? {}
      return changePart(
        earlier,
        slot,
        rules.weaponTypes.has(id)
          ? { weapons: weapons?.filter(({ type }) => type !== id) }
          : { rooms: Object.fromEntries(Object.entries(rooms).filter(([room]) => room !== id)) },
      )
    }
  return entriesUsed(figures)
    .filter(([{ barred }]) => barred === 'banned')
    .map(([{ id, name }, place]) =>
      problem(
        'banned',
        place,
        `${name} is banned in this campaign.`,
        fix('Remove it', () =>
          typeof place === 'string' ? setFeature(design, id, false) : place.reduce(without(id), design),
        ),
      ),
    )
}
