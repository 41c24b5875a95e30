// B22: the rolls at each ship's stations, which come just before initiative.
import { diceFrom, type Dice } from '../dice-source'
import { STATIONS } from '../fleet/people'
import { STATION_DIE, type CrewPost } from '../fleet/posts'
import { required } from '../required'
import { inSentence } from '../words'
import { isFighting, type Combatant } from './battle'
import { mend, slotToMend } from './damage-control'
import { edit, type BattleDraft } from './draft'
import type { StationRoll } from './events'
import { statsNow, type Scene } from './scene'
import { postsAt } from './stations'

export function hasRoll(scene: Scene, ship: Combatant, { station, rolls }: CrewPost): boolean {
  if (station === 'gunner') return rolls && scene.setup.toHit === 'automatic'
  return rolls && (station !== 'pilot' || statsNow(scene, ship).drive !== null)
}

/** Only those who are named roll the battle's own dice, for which a player may be asked. */
function rollFor(draft: BattleDraft, { name, station }: CrewPost, needed: number, lots: Dice): number {
  if (!name) return lots.roll(1, STATION_DIE, station)
  draft.dice.noteNext?.({ needs: `${needed} or less` })
  return draft.dice.roll(1, STATION_DIE, `${name}, ${inSentence(STATIONS[station])}`)
}

function rollAboard(draft: BattleDraft, ship: Combatant, lots: Dice): void {
  const posts = postsAt(draft, ship.id)
  const slot = slotToMend(draft, ship)
  const rolls: StationRoll[] = []
  const succeeded: number[] = []
  let [leadership, mends] = [0, false]
  draft.dice.setSubject?.({ ship: ship.id })
  for (let place = 0; place < posts.length; place++) {
    const post = required(posts[place])
    if (!hasRoll(draft, ship, post)) continue
    const needed = (post.skill ?? ship.crewScore) + leadership
    const roll = rollFor(draft, post, needed, lots)
    rolls.push({ post: place, roll, needed })
    if (roll > needed) continue
    if (post.station === 'captain') leadership = draft.context.rules.battle.stations.captainBonus
    if (post.station === 'engineer' && slot) mends = true
    else succeeded.push(place)
  }
  edit(draft, ship.id).succeeded = succeeded
  if (posts.some(({ name }) => name))
    draft.events.push({ kind: 'stations', ship: ship.id, rolls, isMending: slot !== undefined })
  if (slot && mends) mend(draft, ship.id, slot)
}

/** B20: a surprised crew makes none. */
export function rollStations(draft: BattleDraft): void {
  const lots = diceFrom(draft.lotState)
  for (const ship of draft.ships) if (isFighting(ship) && !ship.isSilenced) rollAboard(draft, ship, lots)
  draft.lotState = lots.state()
}
