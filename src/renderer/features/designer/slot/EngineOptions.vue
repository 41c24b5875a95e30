<script setup lang="ts">
import CheckField from '@renderer/components/CheckField.vue'
import { setOption } from '@shared/design/edits/drives'
import { partAt, type SlotId } from '@shared/design/slots'
import type { SystemOf } from '@shared/rules/system'
import { computed } from 'vue'
import { useDesigner } from '../designer'

const props = defineProps<{ system: SystemOf<'engine'>; slots: readonly SlotId[] }>()

const designer = useDesigner()
const options = computed(() =>
  designer.ship.rules.construction.engineOptions.filter(({ id }) => props.system.options.includes(id)),
)
</script>

<template>
  <CheckField
    v-for="{ id, name, note } in options"
    :key="id"
    :label="name"
    :hint="note"
    :model-value="slots.every((slot) => partAt(designer.ship.design, slot)?.options?.includes(id))"
    v-on="designer.choice((wanted: boolean) => setOption(designer.ship, slots, id, wanted))"
  />
</template>
