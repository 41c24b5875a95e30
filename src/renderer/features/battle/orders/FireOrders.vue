<script setup lang="ts">
import { Crosshair } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import CheckField from '@renderer/components/CheckField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import ShortcutKeys from '@renderer/components/ShortcutKeys.vue'
import { offerActions } from '@renderer/stores/actions'
import { isFighting } from '@shared/battle/battle'
import type { Aiming, Sighting } from '@shared/battle/orders'
import { bombShot, packAt } from '@shared/battle/packs'
import { figuresAt, statsNow } from '@shared/battle/scene'
import { shotsAt } from '@shared/battle/shots'
import { measure } from '@shared/battle/range-and-aspect'
import { describeOrdnance } from '@shared/design/ordnance'
import { callableMarks } from '@shared/ship/damage/apply-hits'
import { describeRate, describeRuling, describeWeapon, placeOf } from '@shared/gunnery/weapons'
import { success } from '@shared/result'
import { computed, shallowRef, watch } from 'vue'
import { useBattleContext } from '../battle-context'
import AimingFields from './AimingFields.vue'
import SightingFields from './SightingFields.vue'
import TargetField from './TargetField.vue'
import WeaponLine from './WeaponLine.vue'

const { timeline, commands, selection, seenBy } = useBattleContext()
const { mapless, toHit } = timeline.scene.setup
const { hexKm, rules } = timeline.scene.context

const aiming = shallowRef<Aiming>({})
const ship = computed(() => selection.ship.id)
const target = computed(() => selection.target?.id ?? -1)

function sightingNow(): Sighting {
  if (mapless || !selection.target) return { rangeKm: hexKm, closingKms: 0, section: 'front' }
  const { rangeKm, closingKms, aspect, course } = measure(timeline.scene, selection.ship, selection.target)
  // The closing speed tells the other two courses apart.
  return { rangeKm, closingKms, section: aspect.section, course: course === 'crossing' ? course : undefined }
}

// What was typed for the last shot is the likeliest start for the next, where there is no map to ask.
watch(
  [ship, target],
  () => (aiming.value = mapless ? { sighting: aiming.value.sighting ?? sightingNow() } : {}),
  { immediate: true },
)

const shots = computed(() => shotsAt(timeline.scene, ship.value, target.value, aiming.value))
const groups = computed(() =>
  shots.value.ok ? shots.value.value.toSorted((a, b) => Number(b.shot.ok) - Number(a.shot.ok)) : [],
)
const packs = computed(() => {
  const { packsLeft } = statsNow(timeline.scene, selection.ship)
  return figuresAt(timeline.scene, ship.value).design.ordnance.map((ordnance, load) => {
    const launch = packAt(timeline.scene, ship.value, load, target.value, aiming.value)
    return {
      name: describeOrdnance({ ...ordnance, count: packsLeft[load] ?? 0 }, rules),
      shot: launch.ok ? success(launch.value.shot) : launch,
    }
  })
})
const bombs = computed(() =>
  timeline.scene.bombs.filter((bomb) => timeline.scene.ships[bomb.ship]?.side === selection.ship.side),
)
const callable = computed(() => {
  const aimed = selection.target
  const { section } = aiming.value.sighting ?? sightingNow()
  if (!aimed) return []
  const marks = callableMarks(figuresAt(timeline.scene, aimed.id), aimed.opening ?? aimed.condition, section)
  // A list of a contact's slots would tell which of them are empty or destroyed.
  return marks.filter(({ mark }) => seenBy.value === null || mark === 'radiators')
})

const aimed = computed(() => ({ ...aiming.value, target: target.value }))
const fireAll = (): void => commands.give({ kind: 'fire', ship: ship.value, ...aimed.value })

function fireAtWill(): void {
  const ours = timeline.scene.ships.filter((each) => each.side === selection.ship.side && isFighting(each))
  commands.give({ kind: 'fire-at-will', ships: ours.map(({ id }) => id) })
}

offerActions(() => [
  { label: 'Fire all that bears', keys: ['F'], run: fireAll },
  { label: 'This side fires at will', keys: ['W'], disabled: mapless, run: fireAtWill },
  {
    label: 'All sides fire at will',
    keys: ['Shift+W'],
    disabled: mapless || seenBy.value !== null,
    run: () => commands.give({ kind: 'fire-at-will' }),
  },
])
</script>

<template>
  <PanelSection v-if="!selection.target" title="Fire"
    ><p class="label">There is no enemy to fire at.</p></PanelSection
  >
  <PanelSection v-else title="Fire">
    <template v-if="!mapless" #actions>
      <AppButton small @click="fireAtWill"
        >This side fires at will <ShortcutKeys keys="W" aria-hidden="true"
      /></AppButton>
    </template>
    <TargetField />
    <SightingFields
      v-if="aiming.sighting"
      :model-value="aiming.sighting"
      :hex-km
      :asks-course="toHit === 'brackets'"
      @update:model-value="aiming = { ...aiming, sighting: $event }"
    />
    <AppButton :look="groups[0]?.shot.ok ? 'primary' : 'plain'" :icon="Crosshair" @click="fireAll">
      Fire all that bears <ShortcutKeys keys="F" aria-hidden="true" />
    </AppButton>
    <p v-if="!shots.ok" class="warning">{{ shots.message }}</p>
    <p v-else-if="groups.length + packs.length === 0" class="label">It has no weapons.</p>
    <ul class="plain-list stack weapons" aria-label="Weapons">
      <WeaponLine
        v-for="{ weapon, ready, shot } in groups"
        :key="weapon.id"
        v-bind="{
          name: describeWeapon(weapon),
          mount: placeOf(weapon),
          notes: [describeRate(weapon), describeRuling(weapon)].filter(Boolean),
          shot,
          ready,
          target,
          by: ship,
          weaponId: weapon.id,
          modifier: aiming.modifier,
        }"
        @fire="
          commands.give({ kind: 'fire', ship, ...aimed, weapons: [{ weapon: weapon.id, count: $event }] })
        "
      />
      <WeaponLine
        v-for="(pack, load) in packs"
        :key="load"
        v-bind="{ ...pack, target, by: ship, modifier: aiming.modifier, verb: 'Launch' }"
        @fire="commands.give({ kind: 'launch-pack', ship, load, ...aimed })"
      />
      <WeaponLine
        v-for="bomb in bombs"
        :key="`bomb ${bomb.id}`"
        v-bind="{
          name: `Bomb of round ${bomb.launched}`,
          target,
          by: bomb.ship,
          modifier: aiming.modifier,
          verb: 'Detonate',
        }"
        :shot="bombShot(timeline.scene, bomb, target, aiming)"
        @fire="commands.give({ kind: 'detonate', bomb: bomb.id, ...aimed })"
      />
    </ul>
    <details>
      <summary class="label">Called shots and other options</summary>
      <div class="stack">
        <AimingFields v-model="aiming" :callable :has-modifier="seenBy === null" />
        <CheckField
          v-if="!mapless && seenBy === null"
          label="Type the range and aspect"
          :model-value="Boolean(aiming.sighting)"
          @update:model-value="aiming = { ...aiming, sighting: $event ? sightingNow() : undefined }"
        />
      </div>
    </details>
  </PanelSection>
</template>

<style scoped>
.weapons {
  gap: 5px;
}
</style>
