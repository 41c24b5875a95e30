<script setup lang="ts">
import { ImagePlus } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import ChoiceField from '@renderer/components/ChoiceField.vue'
import FormField from '@renderer/components/FormField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import TextField from '@renderer/components/TextField.vue'
import { useNotices } from '@renderer/stores/notices'
import { ROLES, TEXT_LIMITS, type Design } from '@shared/design/design'
import { capitalised } from '@shared/words'
import { useFileDialog } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useDesigner } from '../designer'
import { readPicture } from './picture'

const designer = useDesigner()
const notices = useNotices()
const design = computed(() => designer.ship.design)

const roles = computed(() =>
  [...new Set(['', ...ROLES, design.value.role])].map((value) => ({
    value,
    label: capitalised(value) || 'None',
  })),
)

function set<Field extends keyof Design>(field: Field, value: Design[Field], mergeKey?: string): void {
  designer.apply({ ...design.value, [field]: value }, mergeKey)
}

function tagsIn(text: string): string[] {
  return [...new Set(text.split(',').map((tag) => tag.trim()))].filter(Boolean)
}

function tagErrorIn(tags: readonly string[]): string {
  if (tags.length > TEXT_LIMITS.tags) return `A design can have ${TEXT_LIMITS.tags} tags at most.`
  return tags.some(({ length }) => length > TEXT_LIMITS.tag)
    ? `A tag can have ${TEXT_LIMITS.tag} characters at most.`
    : ''
}

function setTags(text: string): void {
  if (!tagErrorIn(tagsIn(text))) set('tags', tagsIn(text), 'tags')
}

/** As typed, so that a comma is not tidied away before the next tag is begun. */
const tagText = ref('')
const tagError = computed(() => tagErrorIn(tagsIn(tagText.value)))
watch(
  () => design.value.tags.join(', '),
  (tags) => tags !== tagsIn(tagText.value).join(', ') && (tagText.value = tags),
  { immediate: true },
)

const pictureDialog = useFileDialog({ accept: 'image/*', multiple: false, reset: true })
pictureDialog.onChange(async (files) => {
  const picture = files?.[0] && (await readPicture(files[0]))
  if (picture?.ok) set('picture', picture.value)
  else if (picture) notices.complain(picture.message)
})
</script>

<template>
  <PanelSection title="About this design">
    <FormField label="Class">
      <TextField
        label="Class"
        placeholder="Escort frigate"
        :model-value="design.class"
        @update:model-value="set('class', $event, 'class')"
      />
    </FormField>
    <ChoiceField
      label="Role"
      :choices="roles"
      :model-value="design.role"
      @update:model-value="set('role', $event)"
    />
    <FormField label="Tags" :aside="`up to ${TEXT_LIMITS.tags}, with commas between`">
      <TextField
        v-model="tagText"
        label="Tags"
        placeholder="navy, chapter 3"
        :most="TEXT_LIMITS.tags * (TEXT_LIMITS.tag + 2)"
        :aria-invalid="tagError !== ''"
        @update:model-value="setTags"
      />
      <p v-if="tagError" class="hint error" role="alert">{{ tagError }}</p>
    </FormField>
    <FormField label="Notes" aside="printed on the sheet">
      <TextField
        label="Notes"
        :rows="7"
        :model-value="design.notes"
        @update:model-value="set('notes', $event, 'notes')"
      />
    </FormField>
  </PanelSection>
  <PanelSection title="Picture">
    <img v-if="design.picture" :src="design.picture" alt="The design’s picture" />
    <div class="row">
      <AppButton :icon="ImagePlus" @click="pictureDialog.open()">Choose a picture</AppButton>
      <AppButton v-if="design.picture" look="quiet" @click="set('picture', undefined)">Remove</AppButton>
    </div>
  </PanelSection>
</template>

<style scoped>
img {
  max-height: 200px;
  border-radius: var(--radius);
  object-fit: contain;
}
</style>
