import { bridge } from '@renderer/host'
import type { FileToSave, OpenedFile } from '@shared/bridge'
import { titleOf, type Design } from '@shared/design/design'
import { isBackup } from '@shared/file-text'
import type { Fleet } from '@shared/fleet/fleet'
import { counted } from '@shared/words'
import { defineStore } from 'pinia'
import { useRouter } from 'vue-router'
import { useDesigns } from './designs'
import { useFleets } from './fleets'
import { useNotices } from './notices'

/**
 * Files in and out. What is opened is added beside what is there, and never replaces it. The formats are
 * loaded when first needed, to keep them out of the start-up bundle.
 */
export const useFiles = defineStore('files', () => {
  const designs = useDesigns()
  const fleets = useFleets()
  const notices = useNotices()
  const router = useRouter()

  /** The place in the app at which the file's contents now are; none if it was refused. */
  async function take({ name, text }: OpenedFile): Promise<string[]> {
    if (text.ok && isBackup(text.value))
      return (await import('./restore'))
        .useRestore()
        .open({ name, text })
        .then(() => [])
    const { parseFile } = await import('@shared/formats/any-file')
    const contents = text.ok ? parseFile(text.value) : text
    if (!contents.ok) {
      notices.complain(text.ok ? `${name} was not opened. ${contents.message}` : contents.message)
      return []
    }
    const { value } = contents
    return value.kind === 'ship'
      ? designs.shelf.create([value.design]).map((id) => `/designs/${id}`)
      : fleets.shelf.create([value.fleet]).map((id) => `/fleets/${id}`)
  }

  async function open(files: readonly OpenedFile[]): Promise<void> {
    const [first, ...others] = (await Promise.all(files.map(take))).flat()
    if (!first) return
    if (others.length > 0) notices.tell(`Opened ${counted(others.length + 1, 'file')}.`)
    await router.push(others.length > 0 ? first.slice(0, first.lastIndexOf('/')) : first)
  }

  async function save(file: FileToSave): Promise<boolean> {
    return notices.report(await bridge.saveFile(file))
  }

  async function saveDesign(design: Design): Promise<boolean> {
    const { SHIP_FILE, writeDesign } = await import('@shared/formats/ship-file')
    return save({ name: titleOf(design) + SHIP_FILE.extension, text: writeDesign(design) })
  }

  async function saveFleet(fleet: Fleet): Promise<boolean> {
    const { FLEET_FILE, writeFleet } = await import('@shared/formats/fleet-file')
    return save({ name: titleOf(fleet) + FLEET_FILE.extension, text: writeFleet(fleet) })
  }

  return {
    open,
    choose: async (): Promise<void> => open(await bridge.openFiles()),
    save,
    saveDesign,
    saveFleet,
  }
})
