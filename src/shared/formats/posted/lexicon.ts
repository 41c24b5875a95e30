// The words that posts use for what is in the rules. A campaign's own entries are known by their names.
import names from '@resources/posted-names.json' with { type: 'json' }
import { memoised } from '../../memo'
import type { Rules } from '../../rules/rules'
import { ARCS } from '../../rules/weapon'
import { searchable } from '../../search'

/** One way of naming a thing. */
export interface Phrase {
  readonly id: string
  readonly words: readonly string[]
}

/** Each list has its longest phrases first. */
export interface Lexicon {
  readonly systems: readonly Phrase[]
  /** Names of a whole family, each with the member that is usually meant. */
  readonly vagueSystems: readonly Phrase[]
  readonly weapons: readonly Phrase[]
  readonly rooms: readonly Phrase[]
  readonly fuels: readonly Phrase[]
  readonly features: readonly Phrase[]
  readonly engineOptions: readonly Phrase[]
  readonly ordnance: readonly Phrase[]
  /** The words of all of those, against which a misspelling is tried. */
  readonly nameWords: ReadonlySet<string>
  readonly known: ReadonlySet<string>
}

type Aliases = Readonly<Record<string, readonly string[]>>
type Named = { readonly id: string; readonly name: string; readonly plural?: string }

const SPELLINGS: ReadonlyMap<string, string> = new Map(Object.entries(names.spellings))

function singular(word: string): string {
  if (word.length <= 3 || !word.endsWith('s') || /(ss|us|is)$/.test(word)) return word
  return word
    .replace(/ies$/, 'y')
    .replace(/(ch|sh|x|ss|o)es$/, '$1')
    .replace(/(?<!s)s$/, '')
}

/** The one form in which a word is compared. */
export function stem(word: string): string {
  const one = singular(word)
  return SPELLINGS.get(one) ?? one
}

export function phrasesOf(aliases: Aliases): Phrase[] {
  return Object.entries(aliases)
    .flatMap(([id, spellings]) =>
      [...new Set(spellings)].map((name) => ({
        id,
        words: (searchable(name).match(/\p{L}+|\d+/gu) ?? []).map(stem),
      })),
    )
    .filter(({ words }) => words.length > 0)
    .sort((a, b) => b.words.length - a.words.length)
}

export const MOUNT_PHRASES = phrasesOf({
  universal: ['universal turret', 'universal'],
  turret: ['turret'],
  standard: ['fixed', 'spinal'],
})
export const ARC_PHRASES = phrasesOf({
  ...Object.fromEntries(ARCS.map((arc) => [arc, [arc]])),
  forward: ['forward', 'front facing'],
  aft: ['aft', 'rear facing', 'facing rear', 'rearward', 'backward'],
  none: ['nowhere'],
})
export const ABSENT_OPTIONS = phrasesOf(Object.fromEntries(names.absentOptions.map((name) => [name, [name]])))
export const PART_SIZES: ReadonlySet<string> = new Set(names.partSizes)
/** Words that only describe what the rules work out anyway. */
export const FILLERS: ReadonlySet<string> = new Set(names.fillers.map(stem))
const CHOICE_WORDS =
  'hardened unhardened derated refrigerated shielded unstreamlined omitted firing facing superscience'

/** An entry's own name comes before another's alias: a campaign's graser is not a laser. */
function catalogued(entries: Iterable<Named>, aliases: Aliases = {}): Phrase[] {
  const own = Object.fromEntries(
    [...entries].map(({ id, name, plural }) => [
      id,
      [name.toLowerCase(), id.replaceAll('-', ' '), plural ?? ''],
    ]),
  )
  const others = phrasesOf(aliases).filter(({ id }) => Object.hasOwn(own, id))
  return [...phrasesOf(own), ...others].sort((a, b) => b.words.length - a.words.length)
}

const lexiconWith = memoised((rules: Rules, aliases: typeof names): Lexicon => {
  const { engineOptions, ordnance } = rules.construction
  const lists = {
    systems: catalogued(rules.systems.values(), aliases.systems),
    vagueSystems: phrasesOf(aliases.vagueSystems).filter(({ id }) => rules.systems.has(id)),
    weapons: catalogued(rules.weaponTypes.values(), aliases.weapons),
    rooms: catalogued(rules.rooms.values(), aliases.rooms),
    fuels: catalogued(rules.fuels.values(), aliases.fuels),
    features: catalogued(rules.features.values(), aliases.features),
    engineOptions: catalogued(engineOptions),
    ordnance: catalogued(Object.entries(ordnance.types).map(([id, { name }]) => ({ id, name }))),
  }
  const phrases = [...Object.values(lists).flat(), ...MOUNT_PHRASES, ...ARC_PHRASES, ...ABSENT_OPTIONS]
  const nameWords = new Set([...phrases.flatMap(({ words }) => words), ...CHOICE_WORDS.split(' ')])
  return { ...lists, nameWords, known: new Set([...nameWords, ...FILLERS, ...PART_SIZES]) }
})

export function lexiconOf(rules: Rules): Lexicon {
  return lexiconWith(rules, names)
}
