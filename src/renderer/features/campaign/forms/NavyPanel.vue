<script setup lang="ts">
import { Trash2, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { choicesFrom, type Choice } from '@renderer/components/choice'
import ChoiceField from '@renderer/components/ChoiceField.vue'
import ColourField from '@renderer/components/ColourField.vue'
import FormField from '@renderer/components/FormField.vue'
import SelectField from '@renderer/components/SelectField.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { isJet } from '@shared/design/engines'
import { naviesOf } from '@shared/generator/navies'
import { withNavies } from '@shared/rules/campaign-navies'
import { rulesOf } from '@shared/rules/campaign-rules'
import { isOffered, type Entry } from '@shared/rules/entry'
import { HULL_SHAPE_NAMES } from '@shared/rules/hull-shapes'
import { NAVY_LIMITS, type NameList, type Navy } from '@shared/rules/navy'
import { withValueAt } from '@shared/rules/paths'
import { formatExact, tidied } from '@shared/words'
import { computed } from 'vue'
import { useDraft } from '../draft'
import NavyText from './NavyText.vue'

/** `save` gives the reason why the navy is refused, or nothing. */
const props = defineProps<{ navy: Navy; save: (navy: Navy, typedIn?: string) => string }>()
defineEmits<{ remove: [] }>()

const LISTS = { shipNames: 'Ship names', classNames: 'Class names' } as const

/** What is typed into one of these is one step to undo. */
const TYPED = ['name', 'prefix', ...Object.keys(LISTS)]

const ANY = { value: '', label: 'Whatever suits' } as const

const draft = useDraft()
const rules = computed(() => rulesOf(draft.applied))

function choiceOf({ id, name, tl, barred }: Entry): Choice<string> {
  return { value: id, label: barred ? `${name} (not allowed)` : name, hint: `TL${tl}` }
}

/** What the generator may fit, and what the navy favours though it may not. */
function choicesAmong(entries: readonly Entry[], chosen?: string): Choice<string>[] {
  const mayFit = (entry: Entry): boolean => isOffered(entry, rules.value) && !entry.barred && !entry.gmRules
  return entries.filter((entry) => entry.id === chosen || mayFit(entry)).map(choiceOf)
}

const favourites = computed(() => {
  const systems = [...rules.value.systems.values()]
  const drives = systems.filter((system) => system.kind === 'engine' && !isJet({ system }))
  const armours = systems.filter(({ kind }) => kind === 'armour')
  return [
    { key: 'drive', label: 'Favoured drive', choices: [ANY, ...choicesAmong(drives, props.navy.drive)] },
    { key: 'armour', label: 'Favoured armour', choices: [ANY, ...choicesAmong(armours, props.navy.armour)] },
    { key: 'shape', label: 'Favoured shape', choices: [ANY, ...choicesFrom(HULL_SHAPE_NAMES)] },
  ] as const
})
const weapons = computed(() => props.navy.weapons.flatMap((id) => rules.value.weaponTypes.get(id) ?? []))
const otherWeapons = computed(() =>
  choicesAmong([...rules.value.weaponTypes.values()].filter((type) => !weapons.value.includes(type))),
)

function set<Key extends keyof Navy>(key: Key, value: Navy[Key]): string {
  return props.save(withValueAt(props.navy, key, value), TYPED.includes(key) ? key : undefined)
}

/** A name that is refused is left out, and the rest are kept. */
function setNames(list: NameList, text: string): string {
  const names = [...new Set(text.split(/[,\n]/).map(tidied).filter(Boolean))]
  const fault = set(list, names)
  const others = naviesOf(draft.applied).filter((other) => other !== props.navy)
  const isSound = (name: string): boolean =>
    props.navy[list].includes(name) ||
    withNavies(draft.applied, [...others, { ...props.navy, [list]: [name] }]).ok
  if (fault) set(list, names.filter(isSound).slice(0, NAVY_LIMITS.names))
  return fault
}

function dropWeapon(id: string): void {
  set(
    'weapons',
    props.navy.weapons.filter((other) => other !== id),
  )
}
</script>

<template>
  <TitledPanel :title="navy.name" form>
    <template #actions>
      <AppButton look="quiet" small :icon="Trash2" :label="`Remove ${navy.name}`" @click="$emit('remove')" />
    </template>
    <div class="fields">
      <NavyText
        label="Name"
        :saved="navy.name"
        :most="NAVY_LIMITS.name"
        :save="(text) => set('name', tidied(text))"
      />
      <NavyText
        label="Ship prefix"
        :saved="navy.prefix"
        :most="NAVY_LIMITS.prefix"
        :save="(text) => set('prefix', tidied(text))"
      />
      <ChoiceField
        v-for="{ key, label, choices } in favourites"
        :key
        :label
        :choices
        :model-value="navy[key] ?? ''"
        @update:model-value="set(key, $event || undefined)"
      />
      <ColourField :model-value="navy.colour" @update:model-value="set('colour', $event)" />
      <FormField class="wide" label="Favoured weapons">
        <div class="row weapons">
          <AppButton
            v-for="weapon in weapons"
            :key="weapon.id"
            small
            :icon="X"
            :aria-label="`Stop favouring ${weapon.name}`"
            @click="dropWeapon(weapon.id)"
          >
            {{ choiceOf(weapon).label }}
          </AppButton>
          <SelectField
            v-if="otherWeapons.length > 0"
            label="Add a favoured weapon"
            prompt="Add a weapon…"
            :choices="otherWeapons"
            @update:model-value="set('weapons', [...navy.weapons, $event])"
          />
        </div>
      </FormField>
      <NavyText
        v-for="(label, list) in LISTS"
        :key="list"
        :label="label"
        :aside="`${formatExact(navy[list].length)}, with commas between`"
        :rows="5"
        :saved="navy[list].join(', ')"
        :save="(text) => setNames(list, text)"
      />
    </div>
  </TitledPanel>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 10px 14px;
}

.wide {
  grid-column: 1 / -1;
}

.weapons {
  flex-wrap: wrap;
}

.weapons select {
  width: 160px;
}
</style>
