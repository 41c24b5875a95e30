import { build, type Rolldown } from 'vite'
import { alias } from '../../../electron.vite.config'

/** Loads a module bundled as the app is. Playwright's own loader cannot import the rule data. */
export async function bundled<Module>(entry: string): Promise<Module> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    ssr: { noExternal: true },
    build: { ssr: entry, write: false },
  })) as Rolldown.RolldownOutput
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`)
}
