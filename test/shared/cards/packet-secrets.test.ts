import type { PacketAudience } from '@shared/cards/options'
import { allParts } from '@shared/cards/output/file-writing'
import { htmlParts } from '@shared/cards/output/html-file'
import { pageHtml } from '@shared/cards/output/page-html'
import { packetTitle, pagesOfPacket } from '@shared/cards/packet/packet-pages'
import { pdfParts } from '@shared/cards/pdf/write-pdf'
import { writeMarkup } from '@shared/drawing/markup'
import { withSide } from '@shared/encounter/edits'
import { forceOf, sideOf, type Encounter } from '@shared/encounter/encounter'
import { matchupOfEncounter } from '@shared/encounter/staging'
import { NO_CAMPAIGN } from '@shared/rules/campaign'
import { rulesOf } from '@shared/rules/campaign-rules'
import { matchupOddsOf } from '@shared/simulation/odds'
import { createRunner, runMatchup } from '@shared/simulation/runners'
import { describe, expect, test } from 'vitest'
import { textOf } from '../../support/cards'
import { fonts } from '../../support/fonts'
import { PACKET_OPTIONS, packetCards, packetFor } from '../../support/packets'
import { namedFleet, secretEncounter } from '../../support/secret-encounter'
import { squeezed } from '../../support/paper-figures'
import { readPdf } from '../../support/pdf'
import { kestrel, valueOf } from '../../support/ships'

const rules = rulesOf({ ...NO_CAMPAIGN, notes: 'Zqcampaign' })
const matchup = valueOf(matchupOfEncounter(secretEncounter, 1, rules))
const odds = { matchup, odds: matchupOddsOf(matchup, await runMatchup([createRunner()], matchup, 3)) }

/** All that the GM's part tells and the players' must not. */
const SECRETS = [
  ...[
    'title',
    'plot',
    'traitor',
    'stowaway',
    'fleet',
    'fleetnotes',
    'design',
    'class',
    'designnotes',
    'prowler',
  ]
    .concat(['ship', 'hull', 'captain', 'shipnotes', 'hidden', 'fighter', 'carried', 'reserve', 'late'])
    .map((word) => `Zq${word}`),
  ...[
    'Contact 2',
    'Contact 3',
    'Contact 4',
    'Enemy’s line',
    'Run the line',
    'Arrives later',
    'of 3 battles',
    'GM’s copy',
  ],
]
/** No page has a use for these. */
const UNPRINTED = ['Zqcampaign', 'Zqfaction', '#a1b2c3']

const secretsIn = (text: string) =>
  [...SECRETS, ...UNPRINTED].filter((secret) => squeezed(text).includes(squeezed(secret)))

function printout(encounter: Encounter, audience: PacketAudience) {
  const packet = packetFor(encounter, rules, odds)
  const pages = pagesOfPacket(packet, { ...PACKET_OPTIONS, audience })
  return { title: packetTitle(packet, audience), paper: PACKET_OPTIONS.paper, pages }
}

/** Its text, title, outline and form fields, and whatever else it holds unpacked. */
async function allOfPdf(encounter: Encounter, audience: PacketAudience) {
  const { parts } = await allParts(
    pdfParts(printout(encounter, audience), { fonts, fillable: true }),
    (part) => part,
  )
  const bytes = Buffer.concat(parts)
  const { title, outline, text, pages } = await readPdf(bytes)
  const fields = pages.flatMap((page) =>
    page.fields.flatMap(({ name, label, value }) => [name, label, value]),
  )
  return [title, ...outline, text, ...fields, bytes.toString('latin1')].join('|')
}

async function allOfHtml(encounter: Encounter, audience: PacketAudience) {
  const { parts } = await allParts(htmlParts(printout(encounter, audience), { fonts }), (part) =>
    Buffer.from(part),
  )
  const html = Buffer.concat(parts)
    .toString()
    .replace(/base64,[^)]*/g, '')
  return `${html}|${html.replace(/<[^>]*>/g, '')}`
}

describe.each([
  ['PDF', allOfPdf],
  ['HTML', allOfHtml],
])('as %s', (_, allOf) => {
  test('the players’ part has their briefing, ships and contact, and no secret', async () => {
    const all = await allOf(secretEncounter, 'player')

    expect(secretsIn(all)).toEqual([])
    for (const words of [
      'Briefing for Home Guard',
      'Deliver the ore by Tuesday.',
      'Thrift',
      'Contact 1',
      'Play aid',
    ])
      expect(all).toContain(words)
  })

  test('the same search finds each secret in the whole packet, and one that is put in the briefing', async () => {
    expect(secretsIn(await allOf(secretEncounter, 'gm'))).toEqual(SECRETS)
    expect(secretsIn(await allOf({ ...secretEncounter, briefing: 'Beware Zqplot.' }, 'player'))).toEqual([
      'Zqplot',
    ])
  })
})

describe('the players’ pages are the same, to the last stroke,', () => {
  const drawn = (encounter: Encounter) => writeMarkup([...printout(encounter, 'player').pages].map(pageHtml))
  const [force] = secretEncounter.sides[1]!.forces

  test('whatever the enemy is called, is after, or has out of sight', () => {
    const [hidden] = force!.fleet.ships
    const seen = { ...force!.fleet.ships[1]!, name: 'Another', crewScore: 5 }
    const fleet = { ...force!.fleet, name: 'Others', colour: '#123456', ships: [hidden!, seen] }
    const other = withSide(secretEncounter, 1, {
      forces: [forceOf(fleet), { ...forceOf(fleet), arrives: 2 }, forceOf({ ...fleet, ships: [hidden!] })],
      objective: 'disable',
      doctrine: 'flee',
      surprised: true,
    })

    expect(drawn(other)).toBe(drawn(secretEncounter))
  })

  test('whether they are surprised by an enemy close by, or by one far off', () => {
    const apart = (apartHexes: number): Encounter => ({
      ...secretEncounter,
      start: { ...secretEncounter.start, apartHexes },
    })

    expect(drawn(withSide(apart(2), 0, { surprised: true }))).toBe(
      drawn(withSide(apart(500), 0, { surprised: true })),
    )
  })
})

test('an enemy that poses as a friend is a contact even in an ambush, and no objective gives either away', () => {
  const ambush = withSide(secretEncounter, 0, { surprised: true, objective: 'escape' })
  const briefing = (encounter: Encounter) =>
    writeMarkup([pageHtml([...printout(encounter, 'player').pages][0]!)])
  const disguised = briefing(withSide(ambush, 1, { isDisguised: true }))

  expect(briefing(ambush)).toMatch(/no other ship/)
  expect(disguised).toMatch(/Your sensors show \d+ contact/)
  for (const page of [briefing(ambush), disguised]) expect(page).not.toMatch(/objective|out of range/)
})

test('the ship to disable goes by its contact number, or by no name if it is not seen', () => {
  const toDisable = (shipId: string) => {
    const forces = [{ ...secretEncounter.sides[1]!.forces[0]!, plans: { [shipId]: { isKey: true } } }]
    const encounter = withSide(withSide(secretEncounter, 1, { forces }), 0, {
      objective: 'disable',
    })
    return textOf(...packetCards(encounter, { audience: 'player' }))
  }

  expect(toDisable('ship-2')).toContain('Disable or capture Contact 1,')
  expect(toDisable('ship-1')).toContain('Disable or capture your quarry,')
  expect(secretsIn(toDisable('ship-1') + toDisable('ship-2'))).toEqual([])
})

test('a squadron’s part names no other ship of its fleet, which may be the enemy', () => {
  const whole = namedFleet(
    'Home Guard',
    [kestrel, { name: 'Loyal' }],
    [kestrel, { name: 'Zqship', squadron: 'Zqfleet' }],
  )
  const force = (squadron: string) => sideOf([{ ...forceOf({ ...whole, squadrons: ['Zqfleet'] }), squadron }])
  const text = textOf(
    ...packetCards({ ...secretEncounter, sides: [force(''), force('Zqfleet')] }, { audience: 'player' }),
  )

  expect(text).toContain('Loyal')
  expect(secretsIn(text)).toEqual([])
})
