// B18: what one side learns of each event. What it cannot know is taken out of the event, so no wording can let it slip.
import { NO_WORKING } from '../draft'
import type { BattleEvent, Cause, EventKind, EventOf } from '../events'
import { knowledgeOf } from '../knowledge'
import { shipAt, type Scene } from '../scene'

interface Watch {
  readonly owns: (ship: number) => boolean
  /** Before the order or after it, since an order can destroy the only ship that was watching. */
  readonly sees: (ship: number) => boolean
  readonly stillSees: (ship: number) => boolean
}

type Filter<Kind extends EventKind> = (event: EventOf<Kind>, watch: Watch) => BattleEvent | false

/** Any other cause would tell of a contact's crew, its nerve or the GM. */
const VISIBLE_CAUSES: readonly Cause[] = ['explosion', 'crash', 'arrival', 'past']

type Aboard = Extract<BattleEvent, { ship: number }>

const always = (event: BattleEvent): BattleEvent => event
const never = (): false => false
const ifOwn = (event: Aboard, { owns }: Watch): BattleEvent | false => owns(event.ship) && event

function ifBothSeen(event: Extract<Aboard, { target: number }>, { sees }: Watch): BattleEvent | false {
  return sees(event.ship) && sees(event.target) && event
}

function withCraftSeen(event: EventOf<'launch'> | EventOf<'recover'>, { sees }: Watch): BattleEvent | false {
  const craft = event.craft.filter(sees)
  return sees(event.ship) && craft.length > 0 && { ...event, craft }
}

/** A side feels every hit on its own ships. Of a hit on a contact it sees that it lands, and not what it does. */
function knownDamage(event: EventOf<'damage'>, { owns, sees }: Watch): BattleEvent | false {
  const ship = event.ship !== null && sees(event.ship) ? event.ship : null
  if (owns(event.target)) return { ...event, ship }
  const outside = { hpLost: 0, harmless: false, onWreck: false, working: NO_WORKING }
  return ship !== null && sees(event.target) && { ...event, ...outside }
}

/** A contact that the GM takes off the map is gone without a word. */
function knownFate(event: EventOf<'fate'>, { owns, sees }: Watch): BattleEvent | false {
  const { ship, fate, cause } = event
  if (owns(ship)) return event
  if (fate === 'fled' && cause === 'order') return false
  return sees(ship) && (VISIBLE_CAUSES.includes(cause) ? event : { ...event, cause: 'order' })
}

const FILTERS: { readonly [Kind in EventKind]: Filter<Kind> } = {
  round: always,
  initiative: (event, { owns }) => {
    const rolls = event.rolls.filter(({ ship }) => owns(ship))
    return rolls.length > 0 && { ...event, rolls }
  },
  stations: ifOwn,
  mended: ifOwn,
  mission: ifOwn,
  launch: withCraftSeen,
  recover: withCraftSeen,
  flight: (event, { owns }) => event.ships.every(owns) && event,
  move: (event, { stillSees }) => stillSees(event.ship) && event,
  harm: ifOwn,
  protected: ifOwn,
  ram: (event, watch) =>
    event.result === 'declared' || event.result === 'short' ? ifOwn(event, watch) : ifBothSeen(event, watch),
  plume: (event, watch) => watch.owns(event.ship) && ifBothSeen(event, watch),
  fire: (event, watch) =>
    ifBothSeen(watch.owns(event.ship) ? event : { ...event, firedBy: undefined }, watch),
  bomb: ifBothSeen,
  attack: (event, watch) =>
    ifBothSeen(watch.owns(event.ship) ? event : { ...event, firedBy: undefined, working: NO_WORKING }, watch),
  interception: (event, { owns, sees }) =>
    owns(event.target) ? event : sees(event.target) && { ...event, working: NO_WORKING },
  damage: knownDamage,
  hull: ifOwn,
  morale: ifOwn,
  flee: ifOwn,
  fate: knownFate,
  power: ifOwn,
  overrule: never,
  removed: never,
  note: never,
  end: always,
}

function filtered<Kind extends EventKind>(event: EventOf<Kind>, watch: Watch): BattleEvent | false {
  return FILTERS[event.kind](event, watch)
}

/** Each ship is looked for once, and only if an event names it. */
function sightIn(scene: Scene, side: number): (ship: number) => boolean {
  const seen: boolean[] = []
  return (ship) => (seen[ship] ??= knowledgeOf(scene, side, shipAt(scene, ship)) !== 'unseen')
}

/** Of the events of one order, which led from the one scene to the other. */
export function eventsKnownTo(
  side: number,
  events: readonly BattleEvent[],
  before: Scene,
  after: Scene,
): BattleEvent[] {
  const [saw, stillSees] = [sightIn(before, side), sightIn(after, side)]
  const watch: Watch = {
    owns: (ship) => shipAt(after, ship).side === side,
    sees: (ship) => saw(ship) || stillSees(ship),
    stillSees,
  }
  return events.flatMap((event) => filtered(event, watch) || [])
}
