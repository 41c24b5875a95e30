import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const SCRIPT_BLOCK = /^<script\b.*>$([^]*?)^<\/script>$/gm

/** A component's scripts alone, each on the lines that it has in the file. */
function scriptOf(component) {
  let script = ''
  for (const { 1: code, index } of component.matchAll(SCRIPT_BLOCK)) {
    const line = component.slice(0, index).split('\n').length
    script += '\n'.repeat(line - script.split('\n').length) + code
  }
  return script
}

/** The code of every module and component in the folder, by path. */
export function scriptsIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(ts|js|vue)$/.test(name))
    .map((name) => {
      const path = join(folder, name)
      const text = readFileSync(path, 'utf8')
      return { path, code: path.endsWith('.vue') ? scriptOf(text) : text }
    })
}
