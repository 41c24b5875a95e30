<script setup lang="ts">
import type { Figures } from '@shared/design/figures'
import { BOOK_IS_A_VIEW, bookParticulars, bookStatLine } from '@shared/presentation/book-figures'
import { BOOK_WEAPON_HEADS, bookWeaponNotes, bookWeaponRows } from '@shared/presentation/book-weapons'
import { computed } from 'vue'

/** `ship` is the one that `bookShipOf` gives. */
const props = defineProps<{ ship: Figures }>()

const weapons = computed(() => bookWeaponRows(props.ship))
</script>

<template>
  <section class="book panel stack" aria-label="GURPS stats">
    <div class="head row">
      <slot />
      <p class="hint">{{ BOOK_IS_A_VIEW }}</p>
    </div>
    <dl class="line">
      <div v-for="{ label, text } in bookStatLine(ship)" :key="label">
        <dt class="hint">{{ label }}</dt>
        <dd>{{ text }}</dd>
      </div>
    </dl>
    <dl class="particulars">
      <div v-for="{ label, text } in bookParticulars(ship)" :key="label">
        <dt class="hint">{{ label }}</dt>
        <dd>{{ text }}</dd>
      </div>
    </dl>
    <template v-if="weapons.length > 0">
      <table aria-label="Weapons by the book">
        <thead>
          <tr>
            <th v-for="head in BOOK_WEAPON_HEADS" :key="head" scope="col" class="hint">{{ head }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="([name, ...cells], row) in weapons" :key="row">
            <th scope="row">{{ name }}</th>
            <td v-for="(cell, column) in cells" :key="column">{{ cell }}</td>
          </tr>
        </tbody>
      </table>
      <p class="hint">{{ bookWeaponNotes(ship).join(' ') }}</p>
    </template>
  </section>
</template>

<style scoped>
.book {
  flex: none;
  gap: 8px;
  padding: 10px 14px 10px 12px;
}

.head {
  gap: 14px;
}

dl {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 14px;
}

.line {
  justify-content: space-between;
}

.line dd {
  font-size: 15px;
  font-weight: 600;
}

.particulars div {
  display: flex;
  align-items: baseline;
  gap: 5px;
}

dt {
  flex: none;
}

table :is(th, td) {
  height: auto;
  padding: 3px 12px 3px 0;
  text-align: left;
  font-weight: 400;
  white-space: normal;
}
</style>
