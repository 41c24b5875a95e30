<script setup lang="ts">
import { ArrowRight, CircleAlert, Info, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import ShortcutKeys from '@renderer/components/ShortcutKeys.vue'
import { offerActions } from '@renderer/stores/actions'
import { PHASES } from '@shared/battle/battle'
import { computed } from 'vue'
import SideMark from './SideMark.vue'
import { useBattleContext } from './battle-context'

const { record, timeline, commands, selection, seenBy, playOnInCopy } = useBattleContext()

const STEPS = ['orders', 'movement', 'fire', 'interception'] as const
const next = computed(() => (timeline.isLive ? selection.agenda.next : null))
const canCopy = computed(() => !timeline.isLive && seenBy.value === null)

offerActions(() =>
  next.value
    ? [{ label: next.value, keys: ['N'], run: commands.endPhase }]
    : [{ label: 'Play on from here in a copy', disabled: !canCopy.value, run: playOnInCopy }],
)
</script>

<template>
  <section class="agenda row" aria-label="Agenda">
    <b class="round">Round {{ timeline.scene.round }}</b>
    <ol class="plain-list row">
      <li
        v-for="phase in STEPS"
        :key="phase"
        :aria-current="phase === timeline.scene.phase ? 'step' : undefined"
      >
        {{ PHASES[phase] }}
      </li>
    </ol>
    <p class="row grow prompt" role="status" aria-label="Now">
      <SideMark
        v-if="selection.agenda.side !== null"
        :side="selection.agenda.side"
        :colour="timeline.scene.setup.sides[selection.agenda.side]?.colour"
      />
      <span>{{ selection.agenda.prompt }}</span>
    </p>
    <template v-if="canCopy">
      <AppButton @click="playOnInCopy">Play on from here</AppButton>
      <AppButton v-if="!timeline.history.stoppedBy" look="primary" @click="timeline.at = Infinity"
        >Go to the end</AppButton
      >
    </template>
    <AppButton
      v-else-if="next"
      :look="selection.agenda.side === null ? 'primary' : 'plain'"
      :icon="ArrowRight"
      @click="commands.endPhase"
    >
      {{ next }} <ShortcutKeys keys="N" aria-hidden="true" />
    </AppButton>
    <p v-if="commands.refusal && !commands.asking" class="refusal floating row" role="alert">
      <CircleAlert :size="15" aria-hidden="true" />
      <span class="grow">{{ commands.refusal }}</span>
      <AppButton small look="quiet" :icon="X" label="Dismiss" @click="commands.refusal = ''" />
    </p>
  </section>
  <p v-if="timeline.history.stoppedBy" class="trouble row warning" role="alert">
    <CircleAlert :size="15" aria-hidden="true" />
    <template v-if="seenBy === null"
      >The replay stops early. {{ timeline.history.stoppedBy.message }} All {{ record.orders.length }} orders
      are kept; “Play on from here” makes a copy.</template
    ><template v-else>This battle cannot go on. The GM’s view says why.</template>
  </p>
  <p v-if="timeline.at === timeline.history.resumedFrom?.orderCount" class="trouble row" role="note">
    <Info :size="15" aria-hidden="true" />
    The rules have changed since this battle was played, so it opens as it was left. It goes on from here
    under today’s rules. Earlier orders stay in the log, but cannot be undone or replayed.
  </p>
</template>

<style scoped>
.agenda,
.trouble {
  flex: none;
  padding: 4px 16px;
  border-bottom: 1px solid var(--line);
}

.refusal {
  position: absolute;
  top: calc(100% + 8px);
  left: calc(var(--forces-width) + 8px);
  right: calc(var(--panel-width) + 8px);
  z-index: 2;
  padding: 6px 6px 6px 12px;
  border-color: var(--error);
  color: var(--error);
}

.agenda {
  position: relative;
  gap: 16px;
  height: 48px;
}

.trouble {
  background: color-mix(in srgb, currentColor 8%, var(--panel));
}

.round {
  font-size: 17px;
  white-space: nowrap;
}

ol {
  flex: none;
  gap: 3px;
}

li {
  padding: 2px 7px 3px;
  border-bottom: 2px solid var(--line);
  color: var(--text-faint);
  font-size: 11.5px;
}

li[aria-current] {
  border-color: var(--accent);
  color: var(--text);
  font-weight: 600;
}

.prompt {
  font-size: 14px;
  font-weight: 500;
  line-height: 1.2;
}
</style>
