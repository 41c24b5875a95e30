<script setup lang="ts">
import FormField from '@renderer/components/FormField.vue'
import SelectField from '@renderer/components/SelectField.vue'
import { ROLE_ROWS, type RoleId } from '@shared/generator/roles'

defineProps<{ label: string }>()
const role = defineModel<RoleId>({ required: true })

const CHOICES = ROLE_ROWS.map(({ id, name }) => ({ value: id, label: name }))
</script>

<template>
  <FormField :label="label"><SelectField v-model="role" :label="label" :choices="CHOICES" /></FormField>
</template>
