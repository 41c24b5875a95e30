// What designs and fleets have in common: they are loaded, edited, undone, binned and saved alike.
import type { Listing, CollectionName, Collections } from '@renderer/storage/database'
import { readRecords } from '@renderer/storage/reading'
import { titleOf } from '@shared/design/design'
import type { InCampaign, Stored } from '@shared/stored'
import { formatExact, quoted } from '@shared/words'
import { markRaw, shallowReactive } from 'vue'
import { createHistory, type History } from './history'
import { useNotices } from './notices'
import { useSaving } from './saving'

export interface Collection<Value> {
  /** Those loaded so far. */
  readonly records: ReadonlyMap<string, Stored<Value>>
  /** Reads records without keeping them in memory. Those that are gone are left out. */
  peek(ids: readonly string[]): Promise<Stored<Value>[]>
  /** Reads records, or all of them, into `records`. */
  load(ids?: readonly string[]): Promise<void>
  /** They join the campaign of `beside`, which may be one record for each, or else the active campaign. */
  create(values: readonly Value[], beside?: InCampaign | InCampaign[]): string[]
  /** Stores a record that a screen has been showing unsaved. */
  adopt(record: Stored<Value>): void
  /** To the campaign of `beside`. It is undone by `undoneBy`, or else by the collection's history. */
  move(ids: readonly string[], beside: InCampaign, undoneBy?: History): Promise<void>
  edit(id: string, value: Value, mergeKey?: string): void
  /** A change that is no step to undo, and that undoing or redoing an earlier edit leaves in place. */
  amend(id: string, change: (value: Value) => Value): void
  historyOf(id: string): History
  setBinned(ids: readonly string[], binned: boolean): Promise<void>
  /** Bins one, and says so, with a way back. */
  bin(id: string): Promise<void>
  /** Gives the way to bring them back. */
  erase(ids: readonly string[]): Promise<() => void>
  /** Of creating, binning and erasing. Each record's edits have their own. */
  readonly history: History
}

/** Keeps an index in step with a collection, and gives the listing to store with a record. */
export type Indexer<Value> = (id: string, record: Stored<Value> | null) => Listing | undefined

function newRevision(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0
}

export function createCollection<Name extends CollectionName>(
  collection: Name,
  active: () => InCampaign = () => ({}),
  index?: Indexer<Collections[Name]>,
): Collection<Collections[Name]> {
  type Value = Collections[Name]
  const saving = useSaving()
  const notices = useNotices()
  const records = shallowReactive(new Map<string, Stored<Value>>())
  const histories = new Map<string, History>()
  const amendments = new Map<string, readonly ((value: Value) => Value)[]>()
  const history = createHistory()
  /** How often this window has changed each record. */
  const changes = new Map<string, number>()

  function hold(id: string, record: Stored<Value> | null): Listing | undefined {
    // First, so that if it throws there is no change on show that will never be saved.
    const listing = index?.(id, record)
    if (record) records.set(id, record)
    else records.delete(id)
    return listing
  }

  function store(id: string, changed: Omit<Stored<Value>, 'revision'> | null): void {
    const base = records.get(id)
    const record = changed && { ...changed, revision: newRevision() }
    saving.save({ collection, id, record, bases: base ? [base.revision] : [], listing: hold(id, record) })
    changes.set(id, (changes.get(id) ?? 0) + 1)
  }

  function historyOf(id: string): History {
    const found = histories.get(id) ?? createHistory()
    histories.set(id, found)
    return found
  }

  async function peek(ids: readonly string[]): Promise<Stored<Value>[]> {
    const missing = ids.filter((id) => !records.has(id) && !saving.isUnsaved(id))
    const read = new Map(
      (missing.length > 0 ? await readRecords(collection, missing) : []).map((record) => [record.id, record]),
    )
    return ids.flatMap((id) => records.get(id) ?? read.get(id) ?? [])
  }

  async function load(ids?: readonly string[]): Promise<void> {
    for (const record of await (ids ? peek(ids) : readRecords(collection))) {
      if (!records.has(record.id) && !saving.isUnsaved(record.id)) records.set(record.id, record)
    }
  }

  function edit(id: string, value: Value, mergeKey?: string): void {
    const before = records.get(id)
    if (!before || before.value === value) return
    const amendedSoFar = amendments.get(id)?.length ?? 0
    const become = (snapshot: Value) => (): void => {
      const current = records.get(id)
      const since = amendments.get(id)?.slice(amendedSoFar) ?? []
      const amended = since.reduce((sofar, change) => change(sofar), snapshot)
      if (current) store(id, { ...current, value: amended, updatedAt: Date.now() })
    }
    become(value)()
    historyOf(id).add({
      undo: become(before.value),
      redo: become(value),
      mergeKey,
      from: before.value,
      to: value,
    })
  }

  function amend(id: string, change: (value: Value) => Value): void {
    const current = records.get(id)
    if (!current) return
    amendments.set(id, [...(amendments.get(id) ?? []), change])
    store(id, { ...current, value: change(current.value) })
  }

  function markBinned(ids: readonly string[], binned: boolean): void {
    for (const id of ids) {
      const record = records.get(id)
      if (record) store(id, { ...record, binnedAt: binned ? Date.now() : 0 })
    }
  }

  /** An undo or a redo that bins something says so, since the user may have had another step in mind. */
  function binStep(ids: readonly string[], binned: boolean): () => void {
    return () => {
      markBinned(ids, binned)
      const [first] = ids.flatMap((id) => records.get(id) ?? [])
      if (!binned || !first) return
      const what =
        ids.length === 1 ? quoted(titleOf(first.value)) : `${formatExact(ids.length)} ${collection}`
      notices.tell(`Moved ${what} to the bin.`, { label: 'Restore', run: () => setBinned(ids, false) })
    }
  }

  function create(values: readonly Value[], beside: InCampaign | InCampaign[] = active()): string[] {
    const ids = values.map((value, place) => {
      const campaignId = (Array.isArray(beside) ? beside[place] : beside)?.campaignId
      const id = crypto.randomUUID()
      store(id, { id, updatedAt: Date.now(), binnedAt: 0, ...(campaignId && { campaignId }), value })
      return id
    })
    history.add({ undo: binStep(ids, true), redo: binStep(ids, false) })
    return ids
  }

  function adopt(record: Stored<Value>): void {
    store(record.id, { ...record, updatedAt: Date.now() })
  }

  async function move(ids: readonly string[], beside: InCampaign, undoneBy = history): Promise<void> {
    await load(ids)
    const before = new Map(ids.map((id) => [id, records.get(id)?.campaignId]))
    const join = (campaignFor: (id: string) => string | undefined) => (): void => {
      for (const record of ids.flatMap((id) => records.get(id) ?? []))
        store(record.id, { ...record, campaignId: campaignFor(record.id) })
    }
    const redo = join(() => beside.campaignId)
    redo()
    undoneBy.add({ undo: join((id) => before.get(id)), redo })
  }

  async function setBinned(ids: readonly string[], binned: boolean): Promise<void> {
    await load(ids)
    markBinned(ids, binned)
    history.add({ undo: binStep(ids, !binned), redo: binStep(ids, binned) })
  }

  async function bin(id: string): Promise<void> {
    await setBinned([id], true)
    const record = records.get(id)
    const undo = { label: 'Undo', run: () => setBinned([id], false) }
    if (record) notices.tell(`Moved ${quoted(titleOf(record.value))} to the bin.`, undo)
  }

  async function erase(ids: readonly string[]): Promise<() => void> {
    await load(ids)
    let erased: Stored<Value>[] = []
    const redo = (): void => {
      erased = ids.flatMap((id) => records.get(id) ?? [])
      for (const { id } of erased) store(id, null)
    }
    // One that another tab has brought back may have been worked on since.
    const undo = (): void => erased.forEach((record) => records.has(record.id) || store(record.id, record))
    redo()
    history.add({ undo, redo })
    return undo
  }

  async function reread(ids: readonly string[]): Promise<void> {
    const before = new Map(ids.map((id) => [id, changes.get(id)]))
    const read = new Map((await readRecords(collection, ids)).map((record) => [record.id, record]))
    for (const id of ids.filter((one) => !saving.isUnsaved(one) && changes.get(one) === before.get(one))) {
      const record = read.get(id) ?? null
      if (record && record.revision === records.get(id)?.revision) continue
      hold(id, record)
      // Undoing to a snapshot from before the other tab's work would wipe that work out.
      histories.get(id)?.clear()
    }
  }

  saving.attach(collection, { records, reread })

  return markRaw({
    records,
    peek,
    load,
    create,
    adopt,
    move,
    edit,
    amend,
    historyOf,
    setBinned,
    bin,
    erase,
    history,
  })
}
