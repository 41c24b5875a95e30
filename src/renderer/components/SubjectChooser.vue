<script setup lang="ts">
import type { SubjectOption } from '@renderer/subject'
import { matching } from '@shared/search'
import { formatExact } from '@shared/words'
import { ref } from 'vue'
import AppPopover from './AppPopover.vue'
import SearchList from './SearchList.vue'

const MOST_IN_A_GROUP = 20

/** A button, the slot, that opens a search of designs, ships and fleets. `candidates` is called only then. */
const props = defineProps<{ label: string; candidates: () => readonly SubjectOption[] }>()
const emit = defineEmits<{ choose: [key: string] }>()

const query = ref('')
const list = ref<HTMLElement>()

function found(): SubjectOption[] {
  const matches = matching(query.value)
  const groups = new Map<string, SubjectOption[]>()
  for (const candidate of props.candidates()) {
    if (!matches(candidate.words)) continue
    const members = groups.get(candidate.group) ?? []
    members.push(candidate)
    groups.set(candidate.group, members)
  }
  return [...groups].flatMap(([name, members]) => {
    const cut = members.length > MOST_IN_A_GROUP
    const group = cut ? `${name} · ${MOST_IN_A_GROUP} of ${formatExact(members.length)}` : name
    return members.slice(0, MOST_IN_A_GROUP).map((member) => ({ ...member, group }))
  })
}

function choose({ key }: SubjectOption): void {
  list.value?.closest<HTMLElement>('[popover]')?.hidePopover()
  query.value = ''
  emit('choose', key)
}
</script>

<template>
  <div class="chooser">
    <AppPopover class="control row" :label="label">
      <template #button><slot /></template>
      <div ref="list" class="list">
        <SearchList
          v-slot="{ item }"
          v-model:query="query"
          label="Search ships"
          :items="found()"
          focused
          @choose="choose"
        >
          <b class="grow clipped">{{ item.name }}</b>
          <span class="note hint clipped">{{ item.note }}</span>
        </SearchList>
      </div>
    </AppPopover>
  </div>
</template>

<style scoped>
.chooser {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
}

.list {
  display: grid;
  grid-template: minmax(0, 1fr) / 300px;
  height: min(400px, 46vh);
}

b {
  font-weight: 500;
}

.note {
  max-width: 50%;
}
</style>
