<script setup lang="ts">
import FormField from '@renderer/components/FormField.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import { PAPERS, type Paper } from '@shared/cards/options'

const paper = defineModel<Paper>({ required: true })

const choices = (Object.keys(PAPERS) as Paper[]).map((value) => ({ value, label: PAPERS[value].name }))
</script>

<template>
  <FormField label="Paper">
    <SegmentedControl v-model="paper" label="Paper" :choices />
  </FormField>
</template>
