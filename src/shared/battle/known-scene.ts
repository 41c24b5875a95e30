// A battle with all that one side does not know taken out of it, so that whatever shows it has no secret to let slip.
import { required } from '../required'
import { agendaOf, type Agenda } from './agenda'
import { isFighting, type Battle, type Combatant, type Salvo } from './battle'
import { contactFlightName, type NamedBattle } from './flight-names'
import { ORIGIN } from './geometry/space'
import { isUnsuspecting, knowledgeOf, nameKnownTo } from './knowledge'
import { shipAt, type Scene } from './scene'
import type { Side } from './setup'

/** It is for looking at. Orders go to the true battle. */
export interface KnownScene extends Scene, NamedBattle {
  /** Left out of a true scene, which is the GM's. */
  readonly seenBy?: number
  /** The side has no cause yet to take a contact for an enemy. */
  readonly isAtPeace?: boolean
}

export const WAITING_FOR_GM = 'Waiting for the GM.'

const UNSEEN_NAME = 'an unseen ship'
/** The second is for a side that has the first as its own. */
const CONTACT_COLOURS = ['#e5604d', '#e0a030']
const NEUTRAL_COLOUR = '#8a93a3'

/** Its HP, its design and its helm are secret. */
export function isContact({ seenBy }: KnownScene, { side }: Combatant): boolean {
  return seenBy !== undefined && side !== seenBy
}

/** Sensors do not tell one enemy side from another, so every contact is shown as of the first of them. */
export function contactSideOf(side: number): number {
  return side === 0 ? 1 : 0
}

/** An unseen ship keeps its place in the battle's lists, as one that has yet to arrive. */
export function knownShipsIn(scene: KnownScene): Combatant[] {
  return scene.ships.filter((ship) => !isContact(scene, ship) || ship.fate !== 'awaited')
}

/** It plays out as the true battle does, but its refusals name nobody of another side. */
export function withNamesKnownTo(scene: Scene, side: number): Battle {
  const ships = scene.setup.ships.map((entrant, id) => {
    const knowledge = knowledgeOf(scene, side, shipAt(scene, id))
    if (knowledge === 'own') return entrant
    const name = knowledge === 'contact' ? nameKnownTo(scene, side, id) : UNSEEN_NAME
    // B22: only those who have a name roll the battle's own dice, so each keeps one.
    const people = entrant.people?.map((person) => ({ ...person, name: person.name && name }))
    return { ...entrant, name, people }
  })
  return { ...scene, setup: { ...scene.setup, ships } }
}

function sidesKnownTo(scene: Scene, side: number): Side[] {
  const own = required(scene.setup.sides[side])
  const isAtPeace = isUnsuspecting(scene, side)
  const colour = isAtPeace ? NEUTRAL_COLOUR : required(CONTACT_COLOURS.find((each) => each !== own.colour))
  const objective = isAtPeace ? undefined : own.objective
  return scene.setup.sides.map((each) =>
    each === own ? { ...own, objective } : { name: 'The other side', colour, assignsInterception: false },
  )
}

function shipKnownTo(scene: Scene, side: number, ship: Combatant): Combatant {
  const knowledge = knowledgeOf(scene, side, ship)
  if (knowledge === 'own') return ship
  const contact: Combatant = {
    ...ship,
    side: contactSideOf(side),
    fleeing: false,
    ramming: null,
    mission: null,
    explodesAfter: null,
    motion: { ...ship.motion, helm: { ...ship.motion.helm, turning: null } },
  }
  if (knowledge === 'contact') return contact
  const motion = { ...contact.motion, position: ORIGIN, velocity: ORIGIN }
  return { ...contact, fate: 'awaited', flight: null, carrier: null, plume: null, from: ORIGIN, motion }
}

export function sceneKnownTo(scene: Scene, side: number): KnownScene {
  const isKnown = (id: number): boolean => knowledgeOf(scene, side, shipAt(scene, id)) !== 'unseen'
  const isTraceable = ({ ship, target }: Pick<Salvo, 'ship' | 'target'>): boolean =>
    isKnown(ship) && isKnown(target)
  const isIncoming = ({ target }: Salvo): boolean => shipAt(scene, target).side === side
  // A flight that was set up as one is named after its design.
  const entrants = withNamesKnownTo(scene, side).setup.ships.map((entrant) =>
    entrant.side === side ? entrant : { ...entrant, flight: null },
  )
  return {
    ...scene,
    seenBy: side,
    isAtPeace: isUnsuspecting(scene, side),
    setup: { ...scene.setup, ships: entrants, sides: sidesKnownTo(scene, side) },
    ships: scene.ships.map((ship) => shipKnownTo(scene, side, ship)),
    contactFlights: scene.ships.map(({ id }) =>
      isKnown(id) ? contactFlightName(scene, side, id) : undefined,
    ),
    queue: scene.queue.filter(isKnown),
    salvos: scene.salvos.filter(isTraceable),
    // A salvo out of the dark is first seen as it arrives, with nothing to show how far it has come.
    arriving: scene.arriving.flatMap((salvo) => {
      if (isTraceable(salvo)) return salvo
      return isIncoming(salvo) ? { ...salvo, origin: shipAt(scene, salvo.target).motion.position } : []
    }),
    bombs: scene.bombs.filter(({ ship }) => isKnown(ship)),
    events: scene.events.filter((event) => event.kind === 'fire' && isTraceable(event)),
  }
}

/** Of its own ships alone. While another side has to act, it says no more than that. */
export function agendaKnownTo(scene: Scene, side: number): Agenda {
  const isOwn = (id: number): boolean => shipAt(scene, id).side === side && isFighting(shipAt(scene, id))
  const actor = agendaOf(scene).side
  if (actor !== null && actor !== side)
    return {
      side: null,
      ships: scene.queue.filter(isOwn),
      prompt: WAITING_FOR_GM,
      next: null,
      threat: null,
    }
  const agenda = agendaOf(sceneKnownTo(scene, side))
  return { ...agenda, ships: agenda.ships.filter(isOwn) }
}
