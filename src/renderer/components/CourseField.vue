<script setup lang="ts">
import { COURSES } from '@shared/gunnery/to-hit'
import type { Course } from '@shared/rules/gunnery'
import { choicesFrom } from './choice'
import ChoiceField from './ChoiceField.vue'

/** G10: the target's course in a typed shot. With none, its speed decides. */
const course = defineModel<Course | undefined>()

const CHOICES = choicesFrom({ speed: 'By its speed', ...COURSES })
</script>

<template>
  <ChoiceField
    label="The target’s course"
    :choices="CHOICES"
    :model-value="course ?? 'speed'"
    @update:model-value="course = $event === 'speed' ? undefined : $event"
  />
</template>
