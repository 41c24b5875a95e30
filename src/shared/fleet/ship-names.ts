// Names and hull numbers for new ships.
import shipNames from '@resources/ship-names.json' with { type: 'json' }
import { titleOf, type Design } from '../design/design'
import { numbering, withSuffix } from '../design/unique-names'
import { markOf, namesFrom, prefixed, stemsOf, type Navy } from '../rules/navy'
import { searchable } from '../search'

const LARGEST_NUMBERED_SM = 6
const CIVIL_ROLES = ['freighter', 'liner', 'explorer', 'courier', 'station']

/** Another navy may fly a class that is not this one's own, so such a craft is always marked. */
function craftName(design: Design, navy?: Navy): string {
  const title = titleOf(design)
  if (!navy) return title
  const isOwn = namesFrom(navy, 'classNames').some((name) => stemsOf(title).includes(searchable(name)))
  return prefixed(title, isOwn ? navy.prefix : markOf(navy))
}

/** Small craft are numbered after their class. Larger ships get names, each fleet starting elsewhere in the list. */
export function nameMaker(
  design: Design,
  fleetName: string,
  taken: Iterable<string>,
  navy?: Navy,
): () => string {
  if (design.sm <= LARGEST_NUMBERED_SM) {
    const name = craftName(design, navy)
    // A navy that is short of class names has an "Oak 2", whose craft are "Oak 2-1" and so on.
    const joint = navy && /\d$/.test(name) ? '-' : ' '
    return numbering(taken, (number) => withSuffix(name, `${joint}${number}`))
  }
  const list = navy
    ? namesFrom(navy, 'shipNames').map((name) => prefixed(name, navy.prefix))
    : shipNames[CIVIL_ROLES.includes(design.role) ? 'civil' : 'naval']
  const start = [...fleetName].reduce(
    (hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % list.length,
    0,
  )
  return numbering(taken, (number) => {
    const lap = Math.ceil(number / list.length)
    return `${list[(start + number) % list.length]}${lap > 1 ? ` ${lap}` : ''}`
  })
}

/** "KE-01" for a Kestrel; "LP-01" for a Long Patience. */
export function hullNumberMaker(design: Design, taken: Iterable<string>): () => string {
  const words = titleOf(design).match(/\p{L}+/gu) ?? ['S']
  const letters = words.length > 1 ? words.map((word) => [...word][0]) : [...words[0]]
  const prefix = letters.slice(0, 2).join('').toUpperCase()
  return numbering(taken, (number) => `${prefix}-${String(number).padStart(2, '0')}`)
}
