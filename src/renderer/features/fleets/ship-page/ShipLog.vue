<script setup lang="ts">
import { Pencil, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { today } from '@renderer/local-time'
import { titleOf } from '@shared/design/design'
import { addLogLine, editLogLine, isLogFull, payerOf, removeLogLine } from '@shared/fleet/bookkeeping'
import type { Ship } from '@shared/fleet/fleet'
import { describeMoneyIn, MOST_LOG_ENTRIES, type ShipLogEntry } from '@shared/fleet/ships-papers'
import { useNotices } from '@renderer/stores/notices'
import { counted, formatMoney } from '@shared/words'
import { useLocalStorage } from '@vueuse/core'
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import { useFleetEditor } from '../editor'
import MoneyField from '../MoneyField.vue'
import LogLineForm from './LogLineForm.vue'

const LINES_AT_A_TIME = 100

const props = defineProps<{ ship: Ship }>()

const editor = useFleetEditor()
const notices = useNotices()
const purse = useTemplateRef('purse')
const newLine = useTemplateRef('newLine')
const corrections = useTemplateRef('corrections')
/** What is typed and not yet added outlasts the page. */
const drafts = useLocalStorage<Record<string, ShipLogEntry | undefined>>('log-drafts', {})
const draftKey = `${editor.record.id}/${props.ship.id}`
const blank = shallowRef(drafts.value[draftKey] ?? { date: today(), text: '' })
const linesAdded = ref(0)
const edited = shallowRef<ShipLogEntry>()
const mostShown = ref(LINES_AT_A_TIME)

const log = computed(() => props.ship.log ?? [])
const newestFirst = computed(() => [...log.value.entries()].slice(-mostShown.value).reverse())
const otherPurse = computed(() => {
  const payer = payerOf(editor.fleet, props.ship)
  return payer && payer !== props.ship
    ? `${titleOf(payer)} pays, and has ${formatMoney(payer.purse ?? 0)}`
    : ''
})

function keepDraft(line: ShipLogEntry): void {
  drafts.value[draftKey] = line.text || line.paid ? line : undefined
}

/** The next line starts on the same date, which may be the game's own. */
async function add(line: ShipLogEntry): Promise<void> {
  editor.apply(addLogLine(editor.fleet, props.ship, line))
  blank.value = { date: line.date, text: '' }
  keepDraft(blank.value)
  linesAdded.value++
  await nextTick()
  newLine.value?.focus()
}

async function edit(line: ShipLogEntry): Promise<void> {
  edited.value = line
  await nextTick()
  corrections.value?.[0]?.focus()
}

function correct(place: number, line: ShipLogEntry): void {
  editor.apply(editLogLine(editor.fleet, props.ship, place, line))
  stopEditing()
}

function stopEditing(): void {
  edited.value = undefined
  newLine.value?.focus()
}

function remove(place: number, { paid }: ShipLogEntry): void {
  editor.apply(removeLogLine(editor.fleet, props.ship, place))
  if (paid) notices.tell('Removed the line. The purse stays as it is.')
}

defineExpose({ focusPurse: () => purse.value?.querySelector('input')?.select() })
</script>

<template>
  <section class="log panel" aria-label="Log">
    <div ref="purse" class="row head">
      <h2>Log</h2>
      <span v-if="isLogFull(ship)" class="label warning grow" role="status"
        >Full at {{ counted(MOST_LOG_ENTRIES, 'line') }}. Print it, and remove some.</span
      >
      <span v-else class="hint grow clipped">{{ log.length > 0 ? counted(log.length, 'line') : '' }}</span>
      <span class="hint clipped">{{ otherPurse }}</span>
      <b aria-hidden="true">Purse</b>
      <MoneyField
        class="purse"
        :class="{ warning: (ship.purse ?? 0) < 0 }"
        label="Purse"
        placeholder="None"
        :model-value="ship.purse"
        @update:model-value="editor.changeSelected({ purse: $event }, 'purse')"
      />
    </div>
    <LogLineForm
      ref="newLine"
      :key="linesAdded"
      class="new"
      :line="blank"
      verb="Add"
      :disabled="isLogFull(ship)"
      @type="keepDraft"
      @save="add"
    />
    <ol v-if="log.length > 0" class="plain-list">
      <li v-for="[place, line] in newestFirst" :key="place" :class="{ line: line !== edited }">
        <LogLineForm
          v-if="line === edited"
          ref="corrections"
          :line="line"
          verb="Save"
          @save="correct(place, $event)"
          @keydown.esc.stop="stopEditing"
        />
        <template v-else>
          <span class="label">{{ line.date }}</span>
          <p>{{ line.text }}</p>
          <b :class="{ good: (line.paid ?? 0) < 0 }">{{ describeMoneyIn(line) }}</b>
          <span class="row tools">
            <AppButton
              look="quiet"
              small
              :icon="Pencil"
              :label="`Edit line ${place + 1}`"
              @click="edit(line)"
            />
            <AppButton
              look="quiet"
              small
              :icon="X"
              :label="`Remove line ${place + 1}`"
              @click="remove(place, line)"
            />
          </span>
        </template>
      </li>
      <li v-if="log.length > mostShown">
        <AppButton small @click="mostShown += LINES_AT_A_TIME">Show earlier lines</AppButton>
      </li>
    </ol>
    <p v-else class="hint empty">
      Battles, repairs and refuelling write their own lines here. Give her a purse, such as $2M, and her bills
      come out of it.
    </p>
  </section>
</template>

<style scoped>
.log {
  display: flex;
  flex-direction: column;
  margin: 0 clamp(10px, 1.1vw, 16px) 12px;
}

.head {
  padding: 8px 14px;
}

.purse {
  flex: none;
  width: 150px;
  font-size: 14px;
  font-weight: 600;
}

.purse :deep(input) {
  text-align: right;
}

.new {
  padding: 0 14px 10px;
  border-bottom: 1px solid var(--line);
}

ol {
  padding: 0 8px 0 14px;
  overflow-y: auto;
}

li {
  padding: 3px 0;
  overflow-wrap: anywhere;
}

li + li {
  border-top: 1px solid var(--line);
}

.line {
  display: grid;
  grid-template-columns: 98px minmax(0, 1fr) auto auto;
  align-items: baseline;
  gap: 6px;
}

.line p {
  padding: 4px 0;
  white-space: pre-line;
}

.tools {
  align-self: start;
  gap: 0;
}

.empty {
  margin: auto;
  padding: 8px 24px;
  text-align: center;
}
</style>
