<script setup lang="ts">
import type { Weapon } from '@shared/design/batteries'
import type { Build } from '@shared/design/build'
import { sureRangeKm } from '@shared/gunnery/projectiles'
import { beamBands, calibreOf, describeDamage, launchKms } from '@shared/gunnery/weapons'
import { formatExact, formatKm, formatKms, formatSm } from '@shared/words'
import { computed } from 'vue'

const props = defineProps<{ weapon: Weapon; ship: Build }>()

const TARGET_G = 1

const cells = computed(() => {
  const { weapon, ship } = props
  const speed = launchKms(weapon)
  if (weapon.type.kind === 'beam' || speed === null) {
    return beamBands(weapon).map(({ toKm, damage }) => ({
      figure: describeDamage(weapon, damage),
      caption: `to ${formatKm(toKm)}`,
    }))
  }
  const target = { sm: ship.design.sm, accelerationG: TARGET_G }
  return [
    { figure: describeDamage(weapon), caption: `at ${formatKms(speed)}` },
    ...weapon.type.rounds.map((round) => ({
      figure: formatKm(sureRangeKm(round, speed, target, ship.rules)),
      caption: `sure, ${round}`,
    })),
  ]
})

const note = computed(() => {
  const { weapon, ship } = props
  const calibre = calibreOf(weapon, ship.rules)
  if (weapon.type.defensive)
    return `${calibre}. Fires only at incoming shots: ${weapon.type.interceptRating} or less on d10.`
  return weapon.shots === null
    ? ''
    : `${calibre}, ${formatExact(weapon.shots)} shots each. Ranges are from rest, against ${formatSm(ship.design.sm)} at ${TARGET_G} G.`
})
</script>

<template>
  <dl>
    <div
      v-for="({ figure, caption }, index) in cells"
      :key="caption"
      :style="{ '--strength': `${100 / (index + 1)}%` }"
    >
      <dt class="hint">{{ caption }}</dt>
      <dd>{{ figure }}</dd>
    </div>
  </dl>
  <p v-if="note" class="hint">{{ note }}</p>
</template>

<style scoped>
dl {
  display: flex;
  gap: 3px;
}

dl > div {
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  padding-top: 4px;
  border-top: 3px solid color-mix(in srgb, var(--weapons) var(--strength), transparent);
  white-space: nowrap;
}

dd {
  font-weight: 600;
}
</style>
