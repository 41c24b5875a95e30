<script setup lang="ts">
import ChoiceField from '@renderer/components/ChoiceField.vue'
import FormField from '@renderer/components/FormField.vue'
import SelectField from '@renderer/components/SelectField.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { describeSuperscience, describeUsualTl } from '@shared/presentation/campaign-changes'
import { withOptional, withTlCeiling } from '@shared/rules/campaign-edits'
import { TL_RANGE } from '@shared/rules/ranges'
import { computed } from 'vue'
import { useDraft } from '../draft'

/** The value that a list gives to a field that is left out. */
const UNSET = 0
const SUPERSCIENCE = [undefined, true, false]
const SUPERSCIENCE_CHOICES = SUPERSCIENCE.map((one, value) => ({ value, label: describeSuperscience(one) }))

const draft = useDraft()
const levels = computed(() => {
  const length = draft.campaign.tlCeiling - TL_RANGE.least + 1
  return [undefined, ...Array.from({ length }, (_, step) => TL_RANGE.least + step)].map((tl) => ({
    value: tl ?? UNSET,
    label: describeUsualTl(tl),
  }))
})
</script>

<template>
  <FormField label="Usual TL" aside="of new ships">
    <SelectField
      label="Usual TL"
      :choices="levels"
      :model-value="draft.campaign.tl ?? UNSET"
      @update:model-value="
        draft.edit(withOptional(draft.campaign, 'tl', $event === UNSET ? undefined : $event))
      "
    />
  </FormField>
  <FormField label="TL ceiling">
    <StepperField
      label="TL ceiling"
      prefix="TL"
      v-bind="TL_RANGE"
      :model-value="draft.campaign.tlCeiling"
      @update:model-value="draft.edit(withTlCeiling(draft.campaign, $event))"
    />
  </FormField>
  <ChoiceField
    label="Superscience"
    :choices="SUPERSCIENCE_CHOICES"
    :model-value="SUPERSCIENCE.indexOf(draft.campaign.superscience)"
    @update:model-value="draft.edit(withOptional(draft.campaign, 'superscience', SUPERSCIENCE[$event]))"
  />
</template>
