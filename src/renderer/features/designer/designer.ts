// The state that the designer's parts share. They show `ship` and ask for edits; none changes a design itself.
import { previewing, type Choice } from '@renderer/components/choice'
import { useDesigns } from '@renderer/stores/designs'
import { useNotices } from '@renderer/stores/notices'
import { assess, type Assessment } from '@shared/design/assessment'
import type { Design } from '@shared/design/design'
import { asPlacing, giveUp, sacrifices, type EditOutcome, type Placing } from '@shared/design/edits/placing'
import { slotsFilledWith } from '@shared/design/scale'
import { wholeSlotOf, type SlotId } from '@shared/design/slots'
import type { Stored } from '@shared/stored'
import { inSentence } from '@shared/words'
import {
  computed,
  inject,
  provide,
  proxyRefs,
  ref,
  shallowRef,
  watch,
  type InjectionKey,
  type Ref,
} from 'vue'
import { slotStandingFor } from './board-layout'

type Listeners = Record<string, (payload: never) => void>

export interface Designer {
  readonly record: Stored<Design>
  readonly ship: Assessment
  /** The ship as the choice under the pointer would leave it. */
  readonly preview: { readonly label: string; readonly ship: Assessment; readonly lacksRoom: boolean } | null
  /** A system that waits for a slot, and the slots that could be given up for it. */
  readonly waiting: { readonly name: string; readonly slots: readonly SlotId[] } | null
  /** A slot or a share that the design has. Of a larger system it is the first slot. */
  selected: SlotId | null
  /** What is typed in the system picker; none while it is shut. */
  search: string | null
  /** Whether the pickers leave out what would go over the budget. */
  listsAffordableOnly: boolean
  apply(outcome: EditOutcome, mergeKey?: string): void
  show(label: string, outcome: EditOutcome): void
  hide(): void
  /** Selects a slot, or gives it up to the system that is waiting. */
  choose(slot: SlotId): void
  /** Puts back the systems given up so far. */
  stopWaiting(): void
  /** Listeners that make a control preview and apply an edit. */
  choice<T>(edit: (value: T) => EditOutcome): Listeners
  /** The same, for a button. */
  offer(label: string, edit: () => EditOutcome): Listeners
}

/** An edit that waits for room. */
interface Unfinished {
  readonly placing: Placing
  /** The design as it was before any system was given up. */
  readonly whole: Design
  /** What is stored meanwhile. A system that is given up leaves it only once another has taken its place. */
  readonly stored: Design
  readonly mergeKey: string
}

const DESIGNER: InjectionKey<Designer> = Symbol('designer')

export function provideDesigner(record: Readonly<Ref<Stored<Design>>>): Designer {
  const designs = useDesigns()
  const notices = useNotices()
  const preview = shallowRef<Designer['preview']>(null)
  const unfinished = shallowRef<Unfinished | null>(null)
  const shown = computed(() => unfinished.value?.placing.design ?? record.value.value)
  const ship = computed(() => designs.assessed({ ...record.value, value: shown.value }))
  const lastSelected = ref<SlotId | null>(null)
  const selected = computed({
    get: () => lastSelected.value && slotStandingFor(shown.value, lastSelected.value),
    set: (slot) => (lastSelected.value = slot),
  })
  const search = ref<string | null>(null)

  const nameWaiting = ({ waiting }: Placing): string =>
    inSentence(ship.value.rules.systems.get(waiting[0]?.part.system ?? '')?.name ?? '')
  const waiting = computed(
    () =>
      unfinished.value && {
        name: nameWaiting(unfinished.value.placing),
        slots: sacrifices(unfinished.value.placing),
      },
  )

  function hide(): void {
    preview.value = null
  }

  function stopWaiting(): void {
    if (unfinished.value) apply(unfinished.value.whole, unfinished.value.mergeKey)
  }

  /** An edit and the slots given up for it share a key, and so are one step to undo. */
  function apply(outcome: EditOutcome, mergeKey: string = crypto.randomUUID()): void {
    const placing = asPlacing(outcome)
    const before = unfinished.value?.mergeKey === mergeKey ? unfinished.value : null
    const whole = before?.whole ?? placing.design
    const isStillWaiting = before?.placing.waiting.length === placing.waiting.length
    // The first system given up stores a copy, so that there is a step to undo.
    const unchanged = before?.stored === whole ? { ...whole } : before?.stored
    const stored = isStillWaiting && unchanged ? unchanged : placing.design
    designs.collection.edit(record.value.id, stored, mergeKey)
    hide()
    unfinished.value = sacrifices(placing).length > 0 ? { placing, whole, stored, mergeKey } : null
    if (placing.waiting.length > 0 && !unfinished.value)
      notices.tell(`There is no other slot that can take ${nameWaiting(placing)}.`)
  }

  function show(label: string, outcome: EditOutcome): void {
    const { design, waiting: unplaced } = asPlacing(outcome)
    const lacksRoom = unplaced.length > 0
    preview.value =
      design === ship.value.design && !lacksRoom
        ? null
        : { label, ship: assess(design, ship.value.rules), lacksRoom }
  }

  function choose(slot: SlotId): void {
    const taken = slotsFilledWith(shown.value, wholeSlotOf(slot))
    const given = waiting.value?.slots.find((wanted) => taken.includes(wanted))
    if (unfinished.value && given) {
      apply(giveUp(unfinished.value.placing, given, ship.value.rules), unfinished.value.mergeKey)
    } else {
      selected.value = slot
    }
  }

  // An undo, or another tab, can overtake both a preview and a wait.
  watch([() => record.value.value, () => ship.value.rules], ([design]) => {
    hide()
    if (design !== unfinished.value?.stored) unfinished.value = null
  })
  watch(selected, () => (preview.value = search.value = null), { flush: 'sync' })

  const designer: Designer = proxyRefs({
    record,
    ship,
    preview,
    waiting,
    selected,
    search,
    listsAffordableOnly: ref(false),
    apply,
    show,
    hide,
    choose,
    stopWaiting,
    choice: <T>(edit: (value: T) => EditOutcome) => ({
      'update:modelValue': (value: T) => apply(edit(value)),
      preview: (choice: Choice<T> | null) => (choice ? show(choice.label, edit(choice.value)) : hide()),
    }),
    offer: (label: string, edit: () => EditOutcome) => ({
      ...previewing(() => show(label, edit()), hide),
      click: () => apply(edit()),
    }),
  })
  provide(DESIGNER, designer)
  return designer
}

export function useDesigner(): Designer {
  const designer = inject(DESIGNER)
  if (!designer) throw new Error('A part of the designer was used outside it.')
  return designer
}
