<script setup lang="ts">
import { ArrowRight, WandSparkles } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { previewing } from '@renderer/components/choice'
import { assess, type Assessment } from '@shared/design/assessment'
import { keepAsBuilt, type Drift } from '@shared/fleet/classes'
import { billOfAll, refitTo } from '@shared/fleet/services'
import { idsOf, type Vessel } from '@shared/fleet/assessed-ships'
import { classChangesBetween } from '@shared/presentation/class-changes'
import { counted } from '@shared/words'
import { computed, onBeforeUnmount } from 'vue'
import BillPrice from '../BillPrice.vue'
import { useFleetEditor } from '../editor'
import { useWorkOrders } from '../work-orders'

/** What the library has changed in a class, and the choice that these of its ships have. */
const props = defineProps<{ built: Assessment; drift: Drift; vessels: readonly Vessel[] }>()

const editor = useFleetEditor()
const order = useWorkOrders()
const latest = computed(() => assess(props.drift.latest.value, editor.rules))
const changes = computed(() => classChangesBetween(props.built, latest.value))
const undecided = computed(() => {
  const open = new Set(props.drift.undecided)
  return props.vessels.filter((vessel) => open.has(vessel))
})
/** Ships that the GM has chosen to keep are refitted only when no others are left to ask about. */
const offered = computed(() => (undecided.value.length > 0 ? undecided.value : props.vessels))

const work = computed(() => refitTo(latest.value, { designId: props.drift.latest.id }))
const bill = computed(() => billOfAll(work.value, offered.value))

const hide = (): unknown => (editor.preview = null)
const showingEffect = previewing(
  () => (editor.preview = work.value.carryOut(editor.fleet, idsOf(offered.value))),
  hide,
)
onBeforeUnmount(hide)
</script>

<template>
  <p v-if="undecided.length > 0" class="label warning">
    The library’s design has changed. A refit keeps names and crews. Damage and spent stores move with their
    systems.
  </p>
  <p v-else class="label">Kept as built. The library’s design differs.</p>
  <div class="row choices">
    <AppButton
      look="warning"
      class="warning"
      small
      :icon="WandSparkles"
      v-on="showingEffect"
      @click="order([work, offered])"
      >Refit {{ counted(offered.length, 'ship') }}</AppButton
    >
    <BillPrice name="Refit" :bill="bill" />
    <AppButton
      v-if="undecided.length > 0"
      small
      @click="editor.apply(keepAsBuilt(editor.fleet, idsOf(undecided), drift.latest))"
      >Keep as built</AppButton
    >
  </div>
  <dl v-if="changes.length > 0">
    <template v-for="{ label, before, after } in changes" :key="label">
      <dt class="label">{{ label }}</dt>
      <dd>
        {{ before }}
        <b><ArrowRight :size="11" role="img" aria-label="becomes" /> {{ after }}</b>
      </dd>
    </template>
  </dl>
  <p v-else class="hint">No slot or figure differs, only the description.</p>
</template>

<style scoped>
.choices {
  flex-wrap: wrap;
}

dl {
  display: grid;
  grid-template-columns: fit-content(34%) minmax(0, 1fr);
  align-items: baseline;
  gap: 4px 12px;
}

dd {
  color: var(--text-soft);
  font-size: 12px;
  text-align: right;
  overflow-wrap: anywhere;
}

dd svg {
  vertical-align: -1px;
}

b {
  display: inline-block;
  color: var(--accent);
}
</style>
