<script setup lang="ts">
import FormField from '@renderer/components/FormField.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import { SECTIONS } from '@shared/design/slots'
import { capitalised } from '@shared/words'
import { useGunnery } from './gunnery'

const CHOICES = SECTIONS.map((value) => ({ value, label: capitalised(value) }))

const { settings } = useGunnery()
</script>

<template>
  <FormField label="Section hit">
    <SegmentedControl v-model="settings.section" label="Section hit" :choices="CHOICES" />
  </FormField>
</template>
