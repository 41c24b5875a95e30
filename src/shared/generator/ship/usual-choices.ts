// C17: of all that a campaign offers, what a ship is given when nobody has asked for it by name.
import type { Navy } from '../../rules/navy'
import { TL_RANGE } from '../../rules/ranges'
import type { Rules } from '../../rules/rules'
import { worksByItself, type System } from '../../rules/system'
import { isOffensive, type WeaponType } from '../../rules/weapon'
import { customsOf } from '../customs'

/** From another kind of tale: oars, wooden armour and perpetual motion, or armour that fails with the power. */
function isOddity({ book, tl, traits }: System): boolean {
  return book !== undefined && (tl < TL_RANGE.least || traits.includes('powered-armour'))
}

/** An oddity serves only where there is nothing else of its kind, or a navy favours it. */
export function usualSystems(onOffer: readonly System[], navy?: Navy): System[] {
  const working = onOffer.filter(worksByItself)
  const usualKinds = new Set(working.filter((system) => !isOddity(system)).map(({ kind }) => kind))
  return working.filter(
    (system) =>
      !isOddity(system) || !usualKinds.has(system.kind) || [navy?.drive, navy?.armour].includes(system.id),
  )
}

/**
 * Ships keep to the weapons that are usual in their setting. Where it names none, those are the battle rules' own,
 * which the book's outclass, unless the campaign plays by the book or has chosen later books. Any weapon serves
 * where none of the usual ones is allowed. A navy adds its own.
 */
export function usualWeapons(
  onOffer: readonly WeaponType[],
  rules: Rules,
  navy?: Navy,
): readonly WeaponType[] {
  const { weapons } = customsOf(rules)
  const takesBookWeapons = rules.options.byTheBook || rules.campaign.books.length > 0
  const usual = onOffer.filter(({ id, source }) =>
    weapons ? weapons.includes(id) || source === 'GM' : takesBookWeapons || source !== 'SS',
  )
  return usual.some(isOffensive)
    ? onOffer.filter((type) => usual.includes(type) || navy?.weapons.includes(type.id))
    : onOffer
}
