import { beforeEach, expect, test, vi } from 'vitest'
import { gnat, kestrel } from '../../support/ships'
import { emptyDisk, fillDisk, openTab } from '../storage/tabs'

type Tab = Awaited<ReturnType<typeof openTab>>
const named = (name: string) => ({ ...kestrel, name })
const storedNames = async (tab: Tab) =>
  (await tab.readRecords('designs')).map(({ value }) => value.name).sort()

async function twoTabs() {
  const [one, other] = [await openTab(), await openTab()]
  const id = one.collection.create([kestrel]).join()
  await one.saving.flush()
  await other.collection.load([id])
  const shownIn = (tab: Tab) => expect.poll(() => tab.collection.records.get(id)?.value.name)
  return { one, other, id, shownIn }
}

beforeEach(emptyDisk)

test('edits made while a write is under way all arrive, and are not taken for another tab’s', async () => {
  const tab = await openTab()
  const id = tab.collection.create([kestrel]).join()

  for (let n = 1; n <= 30; n++) {
    tab.collection.edit(id, named(`K${n}`))
    await new Promise(setImmediate)
  }

  expect(await tab.saving.flush()).toBe(true)
  expect(await storedNames(tab)).toEqual(['K30'])
})

test('promise 2: a write that fails is tried again unasked, with the changes made since', async () => {
  const tab = await openTab()
  const disk = fillDisk(1)
  const [id] = tab.collection.create([kestrel, gnat])

  expect(await tab.saving.flush()).toBe(false)
  tab.collection.edit(id!, named('Merlin'))
  expect(await tab.saving.flush()).toBe(false)
  expect(tab.saving).toMatchObject({ state: 'failed', cause: 'There is no room left on the disk.' })
  expect(await storedNames(tab)).toEqual([])

  disk.free()

  await expect.poll(() => tab.saving.state, { timeout: 20_000 }).toBe('saved')
  expect(await storedNames(tab)).toEqual(['Gnat', 'Merlin'])
})

test('an edit that cannot be listed is refused, not shown and left unsaved', async () => {
  const index = vi.fn()
  const tab = await openTab(index)
  const id = tab.collection.create([kestrel]).join()
  index.mockImplementationOnce(() => {
    throw new Error('A fault in the rules')
  })

  expect(() => tab.collection.edit(id, named('Merlin'))).toThrow()

  expect(tab.collection.records.get(id)!.value).toBe(kestrel)
})

test('promise 5: when two tabs edit one design at once, both versions are kept', async () => {
  const { one, other, id } = await twoTabs()

  one.collection.edit(id, named('One'))
  other.collection.edit(id, named('Other'))
  await Promise.all([one.saving.flush(), other.saving.flush()])

  expect(await storedNames(one)).toEqual(['One (other tab)', 'Other'])
})

test('promise 5: erasing does not take with it an edit just made in another tab', async () => {
  const { one, other, id } = await twoTabs()

  one.collection.edit(id, named('One'))
  await other.collection.erase([id])
  await Promise.all([one.saving.flush(), other.saving.flush()])

  expect(await storedNames(one)).toEqual(['One (other tab)'])
})

test('a tab that is slow to read still ends on the other’s last edit, and cannot undo it away', async () => {
  const { one, other, id, shownIn } = await twoTabs()
  other.collection.edit(id, named('Mine'))
  await shownIn(one).toBe('Mine')
  const transaction = other.database.transaction.bind(other.database)
  const reads: (() => void)[] = []
  vi.spyOn(other.database, 'transaction').mockImplementation((async (...args) => {
    const found = await transaction(...args)
    await new Promise<void>((resolve) => reads.push(resolve))
    return found
  }) as never)

  for (const [index, name] of ['First', 'Last'].entries()) {
    one.collection.edit(id, named(name))
    await expect.poll(() => reads.length).toBe(index + 1)
  }
  for (const finish of reads) finish()

  await shownIn(other).toBe('Last')
  expect(other.collection.historyOf(id).canUndo).toBe(false)
})

test('undoing an erasure does not overwrite what another tab has made of the design since', async () => {
  const { one, other, id, shownIn } = await twoTabs()
  await one.collection.erase([id])
  other.collection.edit(id, named('Saved by the other'))
  await shownIn(one).toBe('Saved by the other')

  one.collection.history.undo()
  await one.saving.flush()

  expect(await storedNames(one)).toEqual(['Saved by the other'])
})

test('promise 9: an erasure that is redone and undone gives back the latest form', async () => {
  const tab = await openTab()
  const id = tab.collection.create([kestrel]).join()
  await tab.collection.erase([id])
  tab.collection.history.undo()
  tab.collection.edit(id, named('Merlin'))

  tab.collection.history.redo()
  tab.collection.history.undo()
  await tab.saving.flush()

  expect(await storedNames(tab)).toEqual(['Merlin'])
})

test('a window is never reloaded over changes that are not saved', async () => {
  const reload = vi.fn()
  vi.stubGlobal('location', { reload, href: '' })
  const tab = await openTab()
  const disk = fillDisk()
  tab.collection.create([kestrel])

  await tab.saving.reloadEveryTab()
  expect(reload).not.toHaveBeenCalled()

  disk.free()
  await tab.saving.reloadEveryTab()
  expect(reload).toHaveBeenCalledOnce()
})

test('an amendment outlasts the undoing and redoing of earlier edits', async () => {
  const { collection, saving } = await openTab()
  const id = collection.create([kestrel]).join()
  const { undo, redo } = collection.historyOf(id)
  collection.edit(id, named('Merlin'))
  collection.amend(id, (design) => ({ ...design, notes: 'Sent' }))

  undo()
  expect(collection.records.get(id)?.value).toMatchObject({ name: 'Kestrel', notes: 'Sent' })
  redo()
  expect(collection.records.get(id)?.value).toMatchObject({ name: 'Merlin', notes: 'Sent' })
  expect(await saving.flush()).toBe(true)
})
