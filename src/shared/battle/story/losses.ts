// The systems that a round's hits cost, each told once.
import type { InstalledSystem } from '../../design/build'
import { wholeSlotOf } from '../../design/slots'
import { groupedBy } from '../../grouped-by'
import { systemsStruckIn } from '../../gunnery/working'
import { stateOfSystem } from '../../ship/condition'
import { counted, inSentence, listed } from '../../words'
import { figuresAt, shipAt } from '../scene'
import { withArticle } from './grammar'
import type { Logged } from './round-events'

type Hit = Logged<'damage'>

/** Each is given the systems in words, and their number. The two that cost no HP say how that can be. */
const MANNERS = {
  pierced: (systems: string) => `knocking out ${systems}`,
  stripped: (systems: string) => `knocking out ${systems} outside the armour`,
  overheated: (systems: string, count: number) =>
    `knocking out ${systems} by shooting away ${count > 1 ? 'their radiators' : 'its radiator'}`,
  wrecked: (systems: string) => `wrecking ${systems}`,
}

export interface SystemLoss {
  readonly hit: Hit
  readonly installed: InstalledSystem
  /** One that is wrecked was already disabled. */
  readonly manner: keyof typeof MANNERS
}

const MOST_KINDS_NAMED = 3
const ARMOUR = 'armour layer'

/** For the names in the catalogue that are not of a thing that can be counted, or that would be misheard. */
const REWORDINGS = [
  [/reinforcement$/, 'structural $&'],
  [/(pulse|pion)$/, '$& engine'],
  [/(seating|machinery|landing|ECM|contragravity|enhancement|oars|wings)$/, '$& system'],
] as const

/** Of one order's hits on one ship, in the order that they landed. */
function changesIn(hits: readonly [Hit, ...Hit[]]): SystemLoss[] {
  const [{ event, names }] = hits
  const { installedSystems } = figuresAt(names.scene, event.target)
  let { systems } = shipAt(names.scene, event.target).condition
  return hits.flatMap((hit) =>
    systemsStruckIn(hit.event.working).flatMap(({ slot, state, isRadiator }) => {
      const before = { systems }
      systems = { ...systems, [wholeSlotOf(slot)]: state }
      const manner = isRadiator ? 'overheated' : hit.event.hpLost > 0 ? 'pierced' : 'stripped'
      return installedSystems.flatMap((installed): SystemLoss | [] => {
        const was = stateOfSystem(before, installed)
        if (was === stateOfSystem({ systems }, installed)) return []
        return { hit, installed, manner: was ? 'wrecked' : manner }
      })
    }),
  )
}

/** One for each system, however many slots it fills and however often it was hit. */
export function systemsLostTo(hits: readonly Hit[]): SystemLoss[] {
  const changes = groupedBy(hits, ({ event, orderCount }) => `${event.target} ${orderCount}`).flatMap(
    changesIn,
  )
  return groupedBy(changes, ({ hit, installed }) => `${hit.event.target} ${installed.id}`).map(
    ([first]) => first,
  )
}

/** Armour goes by no material, which reads badly aloud. */
function nounOf({ system, name }: InstalledSystem): string {
  if (system.kind === 'armour') return ARMOUR
  return REWORDINGS.reduce((noun, [ending, better]) => noun.replace(ending, better), inSentence(name))
}

/** "its tactical array, a cargo hold and 2 habitats", or "5 systems". */
function describeSystems(alike: readonly [SystemLoss, ...SystemLoss[]]): string {
  const [{ hit, manner }] = alike
  const { event, names } = hit
  const asFound = (noun: string): string => (manner === 'wrecked' ? `damaged ${noun}` : noun)
  const kinds = groupedBy(
    alike.map(({ installed }) => nounOf(installed)),
    (noun) => noun,
  )
  const isFlight = names.unit(event.target) !== names.ship(event.target)
  if (isFlight || kinds.length > MOST_KINDS_NAMED) return counted(alike.length, asFound('system'))
  const aboard = figuresAt(names.scene, event.target).installedSystems.map(nounOf)
  return listed(
    kinds.map(([noun, ...more]) => {
      if (more.length > 0) return counted(more.length + 1, asFound(noun))
      const isOnlyOne = noun !== ARMOUR && aboard.indexOf(noun) === aboard.lastIndexOf(noun)
      return isOnlyOne ? `its ${asFound(noun)}` : withArticle(asFound(noun))
    }),
  )
}

/** "knocking out a cargo hold, and wrecking its damaged tactical array". They are of one ship or flight. */
export function describeLosses(losses: readonly SystemLoss[]): string {
  const order = Object.keys(MANNERS)
  return groupedBy(losses, ({ manner }) => manner)
    .sort(([a], [b]) => order.indexOf(a.manner) - order.indexOf(b.manner))
    .map((alike) => MANNERS[alike[0].manner](describeSystems(alike), alike.length))
    .join(', and ')
}
