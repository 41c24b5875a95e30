<script setup lang="ts">
import { ArrowLeft, Search, SearchX } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import { offerActions } from '@renderer/stores/actions'
import { required } from '@shared/required'
import { counted, quoted } from '@shared/words'
import { useSessionStorage } from '@vueuse/core'
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { CHAPTERS, chapterWith, rankedPassages, search } from './manual'
import RulePassage from './RulePassage.vue'
import RulesContents from './RulesContents.vue'

/** A rule, such as C5, or any other passage's id. Without one the view opens where it was left. */
const props = defineProps<{ id?: string }>()

const router = useRouter()
const searchBox = useTemplateRef('search-box')
const page = useTemplateRef('page')
const query = ref('')
const lastRead = useSessionStorage('rule', '')

const asked = computed(() => props.id || lastRead.value)
const current = computed(() => [asked.value, asked.value.toUpperCase()].find(chapterWith) ?? '')
const isSearching = computed(() => query.value.trim() !== '')
const found = computed(() => (isSearching.value ? search(query.value) : CHAPTERS))
const passages = computed(() =>
  isSearching.value
    ? rankedPassages(found.value, query.value)
    : (chapterWith(current.value) ?? required(CHAPTERS[0])).passages,
)

async function turnTo(): Promise<void> {
  query.value = ''
  lastRead.value = current.value
  await nextTick()
  const passage = document.getElementById(`passage-${current.value}`)
  passage?.scrollIntoView()
  passage?.focus({ preventScroll: true })
  document
    .querySelector('[aria-label="Contents"] [aria-current="true"]')
    ?.scrollIntoView({ block: 'nearest' })
}

/** A link to the passage that is already in the address changes no route. */
function followLink({ target }: Event): void {
  if ((target as Element).closest('a')?.hash === `#/rules/${props.id}`) void turnTo()
}

onMounted(turnTo)
watch(() => props.id, turnTo)
watch(query, () => isSearching.value && page.value?.scrollTo(0, 0))

offerActions(() => [
  { label: 'Search the rules', icon: Search, keys: ['Mod+F', '/'], run: () => searchBox.value?.select() },
  ...CHAPTERS.flatMap((chapter) => chapter.passages).map(({ id, rule, title }) => ({
    label: `Read ${rule ? `${rule} ` : ''}${title}`,
    run: () => router.push(`/rules/${id}`),
  })),
])
</script>

<template>
  <PageHeader title="Rules">
    <label class="search-box control row">
      <Search :size="14" aria-hidden="true" />
      <input
        ref="search-box"
        v-model="query"
        type="search"
        aria-label="Search the rules"
        placeholder="Search the rules"
        spellcheck="false"
        maxlength="200"
      />
    </label>
    <span class="hint" role="status" aria-label="Found">{{
      isSearching ? counted(passages.length, 'passage') : ''
    }}</span>
    <template #actions>
      <span v-if="asked && !current" class="warning" role="alert">There is no rule {{ quoted(asked) }}.</span>
      <AppButton :icon="ArrowLeft" @click="router.back()">Back</AppButton>
    </template>
  </PageHeader>
  <div class="manual" @click="followLink">
    <RulesContents :chapters="found" :current="current" />
    <div ref="page" class="page" tabindex="0" role="group" aria-label="Text of the rules">
      <h2 v-if="isSearching" class="unseen">Found</h2>
      <RulePassage
        v-for="passage in passages"
        :key="passage.id"
        :passage="passage"
        :query="query"
        :opening="!isSearching && passage === passages[0]"
        :current="!isSearching && passage.id === current"
      />
      <EmptyState
        v-if="passages.length === 0"
        :icon="SearchX"
        title="No rule has all of those words"
        text="Try fewer words, or a rule’s id, such as G12."
      >
        <AppButton @click="turnTo">Clear the search</AppButton>
      </EmptyState>
    </div>
  </div>
</template>

<style scoped>
.search-box {
  width: 320px;
}

.manual {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 256px minmax(0, 1fr);
  min-height: 0;
}

.page {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 12px;
  padding: 14px max(16px, 50% - 520px) 40vh;
  overflow-y: auto;
  outline-offset: -2px;
}
</style>
