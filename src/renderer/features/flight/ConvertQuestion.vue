<script setup lang="ts">
import type { Answer } from '@renderer/components/answer'
import AnswerLayout from '@renderer/components/AnswerLayout.vue'
import { distanceField, numberField, speedField, TIME_FIELD } from '@renderer/components/figure-fields'
import FigureField from '@renderer/components/FigureField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import QuantityField from '@renderer/components/QuantityField.vue'
import RuleLink from '@renderer/components/RuleLink.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { conversionsOf, type Dimension, type Unit } from '@shared/flight/conversions'
import { convertedPoints } from '@shared/flight/craft'
import { formatAcceleration, formatSpeed } from '@shared/flight/readout'
import { NEARLY_C_KMS } from '@shared/flight/relativity'
import { customScale } from '@shared/flight/scales'
import { formatAnySize } from '@shared/magnitudes'
import { parseAcceleration, parseNumber } from '@shared/quantities'
import { failure, success, type Result } from '@shared/result'
import { capitalised, formatG, formatNumber } from '@shared/words'
import { computed } from 'vue'
import { useFlight } from './flight'

const MOST = { speed: NEARLY_C_KMS, acceleration: 1e12, distance: 1e21 } as const
const DIMENSIONS = Object.keys(MOST) as Dimension[]

const flight = useFlight()
const { settings } = flight

const rules = computed(() => flight.flyer.rules)
const scales = computed(() => [
  ...rules.value.flight.scales,
  customScale(settings.hexKm, settings.roundSeconds),
])
const fields = computed(() => ({
  speed: speedField(flight.readout),
  acceleration: {
    parse: (text: string) => parseAcceleration(text, { most: MOST.acceleration }),
    format: formatG,
  },
  distance: distanceField(flight.readout),
}))

/** From so many of a unit to km/s, G or km. */
function readIn(text: string, { worth }: Unit, dimension: Dimension): Result<number> {
  const amount = parseNumber(text, { least: 0 })
  if (!amount.ok) return amount
  if (amount.value * worth <= MOST[dimension]) return success(amount.value * worth)
  return failure(
    'out-of-range',
    dimension === 'speed' ? 'It must be slower than light.' : 'That is too large to work with.',
  )
}

const answer = computed((): Answer => {
  const { scale } = flight.readout
  const inEveryUnit = (value: number, format: typeof formatSpeed): string => {
    const [real, mach, hexes] = (['real', 'mach', 'hexes'] as const).map((units) =>
      format(value, { units, scale }),
    )
    return `${real} is ${mach}, or ${hexes}`
  }
  return {
    words: `At the ${scale.name} scale, ${inEveryUnit(settings.speed, formatSpeed)}; ${inEveryUnit(settings.acceleration, formatAcceleration)}.`,
    rule: 'F2',
    facts: [],
  }
})
</script>

<template>
  <AnswerLayout :answer="answer">
    <div class="dimensions">
      <TitledPanel v-for="dimension in DIMENSIONS" :key="dimension" :title="capitalised(dimension)" rule="F1">
        <div
          v-for="unit in conversionsOf(dimension, settings[dimension], scales)"
          :key="unit.name"
          class="unit"
        >
          <span class="label" aria-hidden="true">{{ unit.name }}</span>
          <QuantityField
            v-model="settings[dimension]"
            :label="unit.name"
            :parse="(text) => readIn(text, unit, dimension)"
            :format="() => formatAnySize(unit.amount)"
          />
        </div>
      </TitledPanel>
    </div>
    <template #side>
      <PanelSection title="In any unit" aside="or type in any box">
        <FigureField
          v-for="dimension in DIMENSIONS"
          :key="dimension"
          v-model="settings[dimension]"
          :label="capitalised(dimension)"
          v-bind="fields[dimension]"
        />
      </PanelSection>
      <PanelSection title="Custom scale">
        <template #actions><RuleLink rule="F2" /></template>
        <div class="pair">
          <FigureField
            v-model="settings.hexKm"
            label="Hex"
            v-bind="distanceField(flight.readout, { positive: true })"
          />
          <FigureField v-model="settings.roundSeconds" label="Round" v-bind="TIME_FIELD" />
        </div>
      </PanelSection>
      <PanelSection title="Thrust points from another game">
        <template #actions><RuleLink rule="F5" /></template>
        <FigureField
          v-model="settings.melees"
          label="Melees of thrust"
          v-bind="numberField({ least: 0, most: 1e9 })"
        />
        <table class="figures">
          <tbody>
            <tr>
              <th scope="row">As Mutants in Orbit lists them</th>
              <td>{{ formatNumber(convertedPoints(settings.melees, 'mutantsInOrbit', rules)) }}</td>
            </tr>
            <tr>
              <th scope="row">Held at 1 G</th>
              <td>{{ formatNumber(convertedPoints(settings.melees, 'atOneG', rules)) }}</td>
            </tr>
          </tbody>
        </table>
      </PanelSection>
    </template>
  </AnswerLayout>
</template>

<style scoped>
.dimensions {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(250px, 1fr));
  gap: 10px;
}

.unit {
  display: grid;
  grid-template-columns: 98px minmax(0, 1fr);
  align-items: baseline;
  gap: 4px;
}

.unit :deep(input) {
  text-align: right;
}
</style>
