<script setup lang="ts">
import ChoiceField from '@renderer/components/ChoiceField.vue'
import { ROLE_ROWS, type RoleId } from '@shared/generator/roles'

defineProps<{ label: string }>()
const role = defineModel<RoleId>({ required: true })

const CHOICES = ROLE_ROWS.map(({ id, name }) => ({ value: id, label: name }))
</script>

<template>
  <ChoiceField v-model="role" :label="label" :choices="CHOICES" />
</template>
