import { parseFile } from '@shared/formats/any-file'
import { NO_CAMPAIGN } from '@shared/rules/campaign'
import { expect, test } from 'vitest'
import { fixtureText, kestrel } from '../../support/ships'

const text = fixtureText('kestrel.ship.json')

test.each([
  ['a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['full-width letters in an id', text.replace('"laser"', '"ｌａｓｅｒ"')],
  ['blank lines and a comment', `\n\n// Mine\n${text}`],
  ['a chat’s code fence', `\`\`\`json\n${text}\`\`\`\n`],
])('promise 19: a ship file with %s is the same ship', (_, changed) => {
  expect(parseFile(changed)).toEqual({
    ok: true,
    value: { kind: 'ship', design: kestrel, campaign: NO_CAMPAIGN },
  })
})

test.each([text.slice(0, 300), text.slice(1), `Here it is:\n${text}`, '[{}]', ' '])(
  'damaged JSON is refused as such, never read as a post (%#)',
  (damaged) => expect(parseFile(damaged).ok).toBe(false),
)

test.each(['[Front Hull]\n[1] Steel armour', '[1] Steel armour', '[b]Tern[/b]'])(
  '%j is posted text',
  (post) => {
    expect(parseFile(post)).toEqual({ ok: true, value: { kind: 'posted', text: post } })
  },
)
