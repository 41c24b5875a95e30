// Which of the campaign's ships the draft would alter. A large library is gone through in slices.
import { useDesigns } from '@renderer/stores/designs'
import { useFleets } from '@renderer/stores/fleets'
import { titleOf, type Design } from '@shared/design/design'
import { impactOn, type RuleChangeImpact } from '@shared/presentation/rule-change-impact'
import { rulesOf } from '@shared/rules/campaign-rules'
import { counted } from '@shared/words'
import { shallowRef, watch, type Ref } from 'vue'
import { useDraft } from './draft'
import { useMembers, type Member } from './members'

const SLICE_MS = 12
const READ_AT_ONCE = 100

interface Subject {
  readonly key: string
  readonly design: Design
  readonly name: string
  readonly where: string
}

interface Affected extends RuleChangeImpact, Omit<Subject, 'design'> {}

export interface ChangeImpact {
  /** Those made illegal come first. */
  readonly affected: readonly Affected[]
  readonly checked: number
  readonly isDone: boolean
}

export function useChangeImpact(): Readonly<Ref<ChangeImpact>> {
  const draft = useDraft()
  const members = useMembers()
  const designs = useDesigns()
  const fleets = useFleets()
  const changeImpact = shallowRef<ChangeImpact>({ affected: [], checked: 0, isDone: false })

  function classesOf({ id, name }: Member): Subject[] {
    const { designs: classes = {}, ships = [] } = fleets.collection.records.get(id)?.value ?? {}
    return Object.entries(classes).flatMap(([key, design]) => {
      const { length } = ships.filter((ship) => ship.design === key)
      const where = `${counted(length, 'ship')} in ${name}`
      return length > 0 ? [{ key: `${id} ${key}`, design, name: `${titleOf(design)} class`, where }] : []
    })
  }

  async function* subjects(): AsyncGenerator<Subject> {
    await members.list()
    const held = members.of(draft.id)
    yield* held.filter(({ collection }) => collection === 'fleets').flatMap(classesOf)
    const ids = held.filter(({ collection }) => collection === 'designs').map(({ id }) => id)
    while (ids.length > 0) {
      for (const { id, value } of await designs.fetch(ids.splice(0, READ_AT_ONCE)))
        yield { key: id, design: value, name: titleOf(value), where: 'Design' }
    }
  }

  watch(
    () => [draft.applied, draft.campaign, members.all] as const,
    async ([applied, campaign], _, onCleanup) => {
      let isStale = false
      onCleanup(() => (isStale = true))
      changeImpact.value = { ...changeImpact.value, checked: 0, isDone: false }
      const affected: Affected[] = []
      let checked = 0
      let sliceEnds = performance.now() + SLICE_MS
      const publish = (isDone: boolean): void => {
        const rank = ({ verdict }: Affected): number => Number(verdict !== 'illegal')
        changeImpact.value = { affected: affected.toSorted((a, b) => rank(a) - rank(b)), checked, isDone }
      }
      for await (const { design, ...subject } of draft.changes.length > 0 ? subjects() : []) {
        if (isStale) return
        const impact = impactOn(design, rulesOf(applied), rulesOf(campaign))
        if (impact) affected.push({ ...subject, ...impact })
        checked++
        if (performance.now() < sliceEnds) continue
        publish(false)
        await new Promise((resolve) => setTimeout(resolve))
        sliceEnds = performance.now() + SLICE_MS
      }
      if (!isStale) publish(true)
    },
    { immediate: true },
  )

  return changeImpact
}
