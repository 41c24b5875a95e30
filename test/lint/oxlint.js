// oxlint's typed rules cannot read .vue files. So it runs on a copy of src/ in which each component is
// its script alone, as Name.vue.ts: an import of Name.vue finds that, and the line numbers are the same.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { scriptsIn } from './scripts.js'

const copy = mkdtempSync(join(tmpdir(), 'fleetwright-lint-'))
try {
  for (const path of ['src', 'resources', 'package.json', 'tsconfig.json', '.oxlintrc.json']) {
    cpSync(path, join(copy, path), { recursive: true, filter: (from) => !from.endsWith('.vue') })
  }
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction')
  for (const { path, code } of scriptsIn('src').filter(({ path }) => path.endsWith('.vue'))) {
    writeFileSync(join(copy, `${path}.ts`), `${code}\nexport default {}\n`)
  }
  const oxlint = [resolve('node_modules/oxlint/bin/oxlint'), '--type-aware', '--format=unix', 'src']
  const { status, stdout, stderr } = spawnSync(process.execPath, oxlint, { cwd: copy, encoding: 'utf8' })
  process.stdout.write((stdout + stderr).replaceAll('.vue.ts', '.vue'))
  process.exitCode = status ?? 1
} finally {
  rmSync(copy, { recursive: true, force: true })
}
