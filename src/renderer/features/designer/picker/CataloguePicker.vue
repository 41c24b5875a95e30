<script setup lang="ts">
import { Search, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import CheckField from '@renderer/components/CheckField.vue'
import { nextPaint } from '@renderer/components/next-paint'
import type { EditOutcome } from '@shared/design/edits/placing'
import { useEventListener } from '@vueuse/core'
import {
  computed,
  nextTick,
  onBeforeUnmount,
  onMounted,
  ref,
  shallowRef,
  useId,
  useTemplateRef,
  watch,
  type WatchSource,
} from 'vue'
import { useDesigner } from '../designer'
import { overspendOn } from './affordable'
import type { CatalogueRow } from './catalogue-rows'
import type { RowKind } from './columns'
import { firstRows, groupsFound, sortedGroup, type ColumnSort } from './found-rows'
import KindFilter from './KindFilter.vue'
import RowTable from './RowTable.vue'

/** A sheet over the drawing and the slots, which leaves the totals and the side panel's preview in view. */
const props = defineProps<{
  title: string
  searchLabel: string
  rows: readonly CatalogueRow[]
  edit: (row: CatalogueRow) => EditOutcome
  /** The key of the row that is fitted now. */
  current?: string
  /** What was typed to open it. */
  typed?: string
}>()
/** `leave` asks for the focus to be taken back. With `close` it has already gone elsewhere. */
const emit = defineEmits<{ leave: []; close: [] }>()

/** What the smallest window shows. The rest are drawn in later frames, so that no keystroke waits for them. */
const ROWS_A_FRAME = 12
const DOUBLE_CLICK_MS = 500
const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }

const designer = useDesigner()
const id = useId()
const sheet = useTemplateRef('sheet')
const input = useTemplateRef('input')
const scroller = useTemplateRef('scroller')

const query = ref(props.typed ?? '')
const kind = ref<RowKind | null>(null)
const showsAll = ref(false)
const sorts = shallowRef<Partial<Record<RowKind, ColumnSort>>>({})
const active = shallowRef<CatalogueRow>()
const rowsDrawn = ref(ROWS_A_FRAME)

const isSearching = computed(() => query.value.trim() !== '')
const overspend = computed(() => overspendOn(designer.ship, (row) => props.edit(row)))
const isStinted = computed(() => designer.listsAffordableOnly && overspend.value !== undefined)
const found = computed(() =>
  groupsFound(props.rows, {
    query: query.value,
    showsAll: showsAll.value,
    current: props.current,
    allows: isStinted.value ? (row) => !overspend.value?.(row) : undefined,
  }),
)
const groups = computed(() =>
  found.value
    .filter((group) => !kind.value || group.kind === kind.value)
    .map((group) => sortedGroup(group, sorts.value[group.kind])),
)
const listed = computed(() => groups.value.flatMap(({ rows }) => rows))
const drawn = computed(() => firstRows(groups.value, rowsDrawn.value))
const hasKinds = computed(() => new Set(props.rows.map((row) => row.kind)).size > 1)
const setAside = computed(() => props.rows.filter((row) => !row.isUsual && row.key !== props.current).length)

const whyNone = computed(() => {
  if (isStinted.value) return 'Nothing here is within the budget.'
  return isSearching.value ? 'Nothing in the catalogue matches that.' : 'This ship can have none of these.'
})

const idOf = ({ key }: CatalogueRow): string => `${id}-${key}`

function point(row: CatalogueRow | undefined): void {
  active.value = row
}

/** Does this after the next frame whenever the source changes, unless it changes again or the picker shuts first. */
function aFrameAfter(source: WatchSource, action: () => void): void {
  watch(
    source,
    async (_, __, onCleanup) => {
      let isStale = false
      onCleanup(() => (isStale = true))
      await nextPaint()
      if (!isStale) action()
    },
    { immediate: true },
  )
}

/** The sheet opens and shuts under the pointer, where the second half of a double click would choose something else. */
function ignoreSecondClick(): void {
  const options = { capture: true, signal: AbortSignal.timeout(DOUBLE_CLICK_MS) }
  for (const type of ['mousedown', 'click', 'dblclick'] as const) {
    addEventListener(
      type,
      (event) => {
        if (event.detail < 2) return
        event.preventDefault()
        event.stopPropagation()
      },
      options,
    )
  }
}

function choose(row: CatalogueRow): void {
  designer.apply(props.edit(row))
  ignoreSecondClick()
  emit('leave')
}

function onSearchKey(event: KeyboardEvent): void {
  const step = STEPS[event.key]
  if (event.isComposing || (!step && event.key !== 'Enter')) return
  event.preventDefault()
  if (!step) return active.value && choose(active.value)
  const from = active.value ? listed.value.indexOf(active.value) : -1
  const to = Math.max(Math.min(from + step, listed.value.length - 1), 0)
  rowsDrawn.value = Math.max(rowsDrawn.value, to + 1)
  point(listed.value[to])
  void scrollToActive()
}

async function scrollToActive(): Promise<void> {
  await nextTick()
  if (active.value) document.getElementById(idOf(active.value))?.scrollIntoView({ block: 'nearest' })
}

function sortBy(sorted: RowKind, sort: ColumnSort | undefined): void {
  sorts.value = { ...sorts.value, [sorted]: sort }
}

/** A search points at its best match, however the columns are sorted. */
function startOver(): void {
  const candidates = found.value
    .filter((group) => !kind.value || group.kind === kind.value)
    .flatMap(({ rows }) => rows)
  const first = isSearching.value ? candidates[0] : candidates.find(({ key }) => key === props.current)
  rowsDrawn.value = Math.max(ROWS_A_FRAME, first ? listed.value.indexOf(first) + 1 : 0)
  scroller.value?.scrollTo(0, 0)
  point(first)
  if (first && first !== listed.value[0]) void scrollToActive()
}

watch(query, () => (kind.value = null), { flush: 'sync' })
watch([found, kind], startOver, { immediate: true })
aFrameAfter(drawn, () => {
  if (rowsDrawn.value < listed.value.length) rowsDrawn.value += ROWS_A_FRAME
})
aFrameAfter(active, () =>
  active.value ? designer.show(active.value.name, props.edit(active.value)) : designer.hide(),
)

useEventListener(['pointerdown', 'focusin'], ({ target }) => {
  if (target instanceof Node && !sheet.value?.contains(target)) emit('close')
})
onMounted(() => {
  input.value?.focus()
  ignoreSecondClick()
})
onBeforeUnmount(designer.hide)
</script>

<template>
  <Teleport to="#picker-place">
    <section
      ref="sheet"
      class="sheet floating"
      aria-label="Picker"
      @keydown.esc.prevent="emit('leave')"
      @keydown.delete.exact.stop
    >
      <div class="head row">
        <h2 class="clipped">{{ title }}</h2>
        <div class="search-box control row">
          <Search :size="14" aria-hidden="true" />
          <input
            ref="input"
            v-model="query"
            role="combobox"
            aria-autocomplete="list"
            :aria-label="searchLabel"
            :aria-expanded="drawn.length > 0"
            :aria-controls="drawn.map((group) => `${id}-${group.kind}-list`).join(' ') || undefined"
            :aria-activedescendant="active && idOf(active)"
            :placeholder="searchLabel"
            spellcheck="false"
            @keydown="onSearchKey"
          />
        </div>
        <slot />
        <AppButton look="quiet" small :icon="X" label="Close the picker" @click="emit('leave')" />
      </div>
      <!-- A press in here leaves the focus in the search box, so that typing and the arrows go on working. -->
      <div class="body" @mousedown.prevent>
        <KindFilter v-if="hasKinds" v-model="kind" :groups="found" />
        <div ref="scroller" class="tables">
          <RowTable
            v-for="group in drawn"
            :key="group.kind"
            :group="group"
            :id-prefix="id"
            :active="active?.kind === group.kind ? active : undefined"
            :current="current"
            :overspend="overspend"
            :sort="sorts[group.kind]"
            :by-the-book="designer.ship.rules.options.byTheBook"
            @sort="sortBy(group.kind, $event)"
            @point="point"
            @choose="choose"
          />
          <p v-if="drawn.length === 0" class="none hint" role="status">
            {{ whyNone }}
          </p>
        </div>
      </div>
      <div class="foot row" @mousedown.prevent>
        <p class="note label grow">{{ active?.note }}</p>
        <CheckField v-if="overspend" v-model="designer.listsAffordableOnly" label="Only what I can afford" />
        <AppButton v-if="setAside > 0 && !isSearching" look="quiet" small @click="showsAll = !showsAll">
          {{ showsAll ? 'Show fewer' : `Show ${setAside} more` }}
        </AppButton>
      </div>
    </section>
  </Teleport>
</template>

<style scoped>
.sheet {
  display: flex;
  flex-direction: column;
  height: 100%;
  contain: strict;
  pointer-events: auto;
}

.head {
  flex: none;
  gap: 12px;
  padding: 10px 8px 10px 14px;
  border-bottom: 1px solid var(--line);
}

.search-box {
  flex: 1 0 150px;
}

.body {
  display: flex;
  flex: 1;
  min-height: 0;
}

.tables {
  flex: 1;
  min-width: 0;
  padding-bottom: 6px;
  overflow-y: auto;
  scroll-padding-top: 34px;
  scrollbar-gutter: stable;
  contain: strict;
}

.none {
  padding: 28px 14px;
  text-align: center;
}

.foot {
  flex: none;
  height: 42px;
  padding: 0 8px 0 14px;
  border-top: 1px solid var(--line);
}

.note {
  max-height: 33px;
  overflow: hidden;
}

@container (width < 820px) {
  .body {
    flex-direction: column;
  }
}
</style>
