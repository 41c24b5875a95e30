<script setup lang="ts">
import { isShare, slotMark, slotName, type SlotId } from '@shared/design/slots'
import type { SlotLine } from '@shared/presentation/slot-lines'
import SystemBadge from './SystemBadge.vue'

/** One slot of a hull, or one share of a slot, on a line of `SectionColumns`. */
defineProps<{
  tag: 'button' | 'li'
  slotId: SlotId
  /** C15: all the slots that the line stands for, where a larger system fills several. */
  slots?: readonly SlotId[]
  line: SlotLine | null
  isFree: boolean
  selected: boolean
}>()
</script>

<template>
  <component
    :is="tag"
    class="slot row"
    :class="{ selected, share: isShare(slotId), tall: slots && slots.length > 1 }"
    :style="{ '--slot-count': slots?.length }"
    :title="line ? [line.name, ...line.choices].join(', ') : undefined"
  >
    <span class="unseen">{{ slotName(slotId) }}:</span>
    <span class="mark hint" aria-hidden="true">
      <span v-for="slot in slots ?? [slotId]" :key="slot">{{ slotMark(slot).at(-1) }}</span>
    </span>
    <template v-if="line">
      <SystemBadge :glyph="line.glyph" />
      <span class="name clipped">{{ isShare(slotId) ? line.shortName : line.name }}</span>
      <slot name="after-name" :choices="line.choices" />
      <span class="detail clipped">{{ line.detail }}</span>
      <slot name="end" :price="line.price" />
    </template>
    <template v-else>
      <slot name="empty" />
      <span class="hint">{{ isFree ? 'Empty' : 'No core here' }}</span>
    </template>
  </component>
</template>

<style scoped>
.slot {
  position: relative;
  padding: 0 9px;
  border-radius: var(--radius);
}

.selected {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent);
}

.mark {
  display: grid;
  align-items: center;
  align-self: stretch;
  flex: none;
  width: 9px;
  font-weight: 600;
}

.name {
  font-weight: 500;
}

.detail {
  flex: none;
  max-width: 40%;
  margin-left: auto;
  font-size: 12px;
}

.share {
  --badge-size: 18px;

  gap: 6px;
  padding-left: 2px;
  font-size: 12px;
}

.share .mark {
  width: 7px;
  font-weight: 400;
}

.tall > .system-badge {
  height: calc(100% - 6px);
}

.tall > .name {
  white-space: normal;
}

@container (width < 300px) {
  .share {
    gap: 4px;
    padding-right: 6px;
  }

  .share .mark {
    display: none;
  }

  .share .detail {
    font-size: 11px;
  }

  .slot:not(.share) {
    gap: 6px;
    padding: 0 6px;
    font-size: 12px;
  }
}

/* The detail goes under the name. */
@container (width < 240px) {
  .slot:not(.share, .tall):has(.detail) {
    align-content: center;
    flex-wrap: wrap;
    row-gap: 0;
    padding-left: 51px;
    line-height: 13px;

    .mark {
      position: absolute;
      inset: 0 auto 0 6px;
    }

    .system-badge {
      position: absolute;
      left: 21px;
    }

    .name {
      flex: 1 1 0;
    }

    .detail {
      flex-basis: 100%;
      max-width: none;
      color: var(--text-soft);
      font-size: 11px;
    }
  }
}
</style>
