// Fails if two files of src/ each define and export the same name.
import ts from 'typescript'
import { scriptsIn } from './scripts.js'

const namesIn = (binding) =>
  ts.isIdentifier(binding)
    ? [binding.text]
    : binding.elements.flatMap((element) => (element.name ? namesIn(element.name) : []))

const has = (statement, kind) => statement.modifiers?.some((modifier) => modifier.kind === kind)

const importedBy = ({ importClause }) =>
  importClause?.namedBindings?.elements?.map(({ name }) => name.text) ?? []

function exportedBy(statement) {
  if (ts.isExportDeclaration(statement)) {
    return (statement.exportClause?.elements ?? [])
      .filter(({ propertyName }) => propertyName || !statement.moduleSpecifier)
      .map(({ name }) => name.text)
  }
  if (!has(statement, ts.SyntaxKind.ExportKeyword) || has(statement, ts.SyntaxKind.DefaultKeyword)) return []
  return (statement.declarationList?.declarations ?? [statement]).flatMap(({ name }) => namesIn(name))
}

const definers = new Map()
for (const { path, code } of scriptsIn('src')) {
  const { statements } = ts.createSourceFile(path, code, ts.ScriptTarget.Latest, false, ts.ScriptKind.TS)
  // Passing on another file's export under its own name defines nothing.
  const imported = statements.flatMap(importedBy)
  for (const name of new Set(statements.flatMap(exportedBy))) {
    if (imported.includes(name)) continue
    definers.set(name, [...(definers.get(name) ?? []), path])
  }
}

for (const [name, paths] of definers) {
  if (paths.length === 1) continue
  console.error(`${name} is exported by ${paths.join(' and ')}. Give each a name of its own.`)
  process.exitCode = 1
}
