import type { Page } from '@playwright/test'
import { stockDesigns } from '@shared/formats/stock-ships'
import { formatExact } from '@shared/words'
import { fleetOf, several } from '../support/battles'
import { dumpDatabase } from '../support/database'
import { gnat, kestrel } from '../support/ships'
import { expect, test } from './support/app'
import {
  expectLogLine,
  field,
  log,
  now,
  openForm,
  press,
  setUpBattle,
  side,
  start,
  type,
} from './support/battle'
import { readPdf } from '../support/pdf'
import { button, expectAccessible, goTo, saved } from './support/screens'
import { startOn, VERSION_1 } from './support/store'

const [blue, red] = [fleetOf('Blue', [kestrel]), fleetOf('Red', [kestrel])]
const agenda = (page: Page) => page.getByRole('region', { name: 'Agenda' })
const thisMove = (page: Page) => page.getByRole('status', { name: 'This move' })
const measurement = (page: Page) => page.getByRole('status', { name: 'Measurement' })

/** By the keyboard alone: close on the enemy, and fire at will. */
async function playRound(page: Page) {
  await press(page, 'n')
  while ((await now(page).innerText()).includes('to move')) await press(page, 'k', 'm')
  await press(page, 'Shift+W', 'n')
}

test('three rounds, a restart, a victory, and the damage goes back to the fleet and on to its cards @on-disk', async ({
  app,
}) => {
  test.slow()
  let page = await setUpBattle(app, fleetOf('Blue', several(4, kestrel)), fleetOf('Red', [kestrel, kestrel]))
  await type(page, 'A round', '120 s')
  await start(page)
  // Kestrels tend to kill or to miss altogether, so the GM sees to it that a survivor has something to show.
  await button(page, /^Blue 2/).click()
  await press(page, '3')
  await type(page, 'Hit points', '350')
  for (let round = 0; round < 3; round++) await playRound(page)
  await expect(agenda(page)).toContainText('Round 4')
  const told = await log(page).innerText()
  await saved(page)

  page = await app.kill()
  await goTo(page, 'Battle')
  await page.getByRole('link', { name: 'Blue against Red' }).click()
  await expect(log(page)).toHaveText(told, { useInnerText: true })
  await press(page, 'ControlOrMeta+z')
  await expect(agenda(page)).toContainText('Round 3')
  await press(page, 'n')
  await expect(log(page)).toHaveText(told, { useInnerText: true })

  while (!/wins|draw/.test(await now(page).innerText())) await playRound(page)
  await expect(now(page)).toHaveText('Blue wins.')
  const score = await page
    .getByRole('region', { name: 'Report', exact: true })
    .locator('[data-score]')
    .first()
    .innerText()
  expect(score).toBe('Score $675.5M')
  await expectAccessible(page)
  const report = await readPdf(await app.savedPdf(() => button(page, 'Save the report as PDF').click()))
  for (const words of ['Blue wins.', '$675.5M', 'Red 2']) expect(report.text).toContain(words)
  expect(report.text).not.toContain('Write back')
  await button(page, 'Close').click()

  const back = page.getByRole('region', { name: 'Back to Blue' })
  await button(back, 'Write back').click()
  await button(back, 'Undo the writing back').click()
  await expect(button(back, 'Print the damaged survivors')).toBeDisabled()
  await button(back, 'Write back').click()
  await saved(page)
  const { stores } = (await page.evaluate(dumpDatabase))!
  const ships = (stores.fleets!.rows as { value: typeof blue }[]).find(({ value }) => value.name === 'Blue')!
    .value.ships
  const damaged = ships.filter(({ status, condition }) => status === 'active' && condition.hpLost > 0)
  expect(damaged).toMatchObject([
    { name: 'Blue 2', condition: { hpLost: 50 } },
    { name: 'Blue 3', condition: { hpLost: 135 } },
  ])
  expect(
    Object.keys({ ...damaged[0]!.condition.fuelUsed, ...damaged[0]!.condition.shotsFired }),
  ).toHaveLength(2)
  expect(ships.map(({ status }) => status)).toEqual(['destroyed', 'active', 'active', 'destroyed'])
  await button(back, 'Print the damaged survivors').click()
  const cards = await readPdf(await app.savedPdf(() => button(page, 'Save as PDF').click()))
  for (const { name, condition } of damaged) {
    expect(cards.text).toContain(name)
    expect(cards.text).toContain(`HP ${formatExact(400 - condition.hpLost)} of 400`)
  }
  expect(cards.text).not.toContain('Blue wins')
})

for (const [movement, keys, first, second] of [
  ['vector', ['a', 'a', 'a', 'a'], 'speed 3, height 0', 'speed 4.2'],
  ['pseudo-vector', ['a', 'a', 'a', 'a'], 'speed 3, height 0', 'speed 5.9'],
] as const) {
  test(`${movement} movement: a full burn, and then another at right angles`, async ({ app }) => {
    const page = await setUpBattle(app, blue, red)
    await field(page, 'Movement').selectOption(movement)
    await start(page)
    await field(page, 'Who runs Red').selectOption('stand-off')
    await press(page, 'n', ...keys)
    await expect(thisMove(page)).toContainText(first)
    await press(page, 'm', 'n', 'n', ...keys)
    await type(page, 'Heading', '90')
    await expect(thisMove(page)).toContainText(second)
    await button(page, 'Make this move').click()
    await expectLogLine(page, new RegExp(`Blue 1 burns [\\d.]+ km/s, and ends at ${second.slice(0, -2)}`))
  })
}

for (const [movement, manoeuvre, ending] of [
  ['manoeuvre', 'Turn to starboard', 'speed 2, height 0, facing 60°'],
  ['turn-delay', 'Pivot to port', 'speed 3, height 0, facing 300°'],
] as const) {
  test(`${movement} movement: too much thrust is refused with its reason, and a legal move is made`, async ({
    app,
  }) => {
    const page = await setUpBattle(app, blue, red)
    await field(page, 'Movement').selectOption(movement)
    await start(page)
    await field(page, 'Who runs Red').selectOption('stand-off')
    await press(page, 'n', 'a', 'a', 'a', 'a')
    await expect(agenda(page).getByRole('alert')).toContainText('3')
    await button(page, manoeuvre).click()
    await expect(thisMove(page)).toContainText(ending)
    await expectAccessible(page)
    await button(page, 'Make this move').click()
    await expectLogLine(page, new RegExp(`Blue 1 .* ends at ${ending.slice(0, 7)}`))
    await expect(now(page)).toHaveText('All sides fire, in any order.')
  })
}

test('on the map a ship is dragged into place, the ruler measures, and a drag plots a burn', async ({
  app,
}) => {
  const page = await setUpBattle(app, blue, red)
  // The view is fitted, with the two ships level and 96 pixels from either edge.
  async function dragShip(toX: (width: number) => number) {
    const { x, y, width, height } = (await page.getByRole('application', { name: 'Map' }).boundingBox())!
    await page.mouse.move(x + 96, y + height / 2)
    await page.mouse.down()
    await page.mouse.move(x + toX(width), y + height / 2, { steps: 4 })
    await page.mouse.up()
  }
  await expectAccessible(page)
  await dragShip((width) => 96 + (width - 192) / 10)
  await expect(field(page, 'Column')).toHaveValue('−8')
  await type(page, 'Height', '24')
  await start(page)
  await field(page, 'Who runs Red').selectOption('stand-off')

  await button(page, 'Measure').click()
  await dragShip((width) => width - 96)
  await expect(measurement(page)).toHaveText('30 hexes (12,000 km)')
  await button(page, 'Measure').click()
  await field(page, 'Who runs Red').selectOption('')
  await press(page, 'n')
  await button(page, /^Blue 1/).click()
  await expect(thisMove(page)).toContainText('Spends no fuel')
  const { width, height } = (await page.getByRole('application', { name: 'Map' }).boundingBox())!
  await page
    .getByRole('application', { name: 'Map' })
    .click({ position: { x: 96, y: height / 2 + width / 4 } })
  await expect(thisMove(page)).toContainText('facing 90°')
  await dragShip((width) => width / 2)
  await expect(thisMove(page)).toContainText('Spends 4.86 km/s. Ends at speed 3, height 24, facing 0°.')
})

test('without a map, range and aspect are typed, real dice are entered and the defender intercepts', async ({
  app,
}) => {
  const page = await setUpBattle(app, blue, red)
  await field(page, 'Movement').selectOption('mapless')
  await openForm(page, 'Sides')
  await side(page, 2).getByLabel('Its player chooses what to intercept').check()
  await start(page)
  await page.getByLabel('Real dice').check()
  await button(page, 'Roll initiative').click()
  const dice = page.getByRole('dialog', { name: 'Real dice' })
  for (const wrong of ['x', '21']) {
    await dice.getByRole('textbox').fill(wrong)
    await press(page, 'Enter')
    await expect(dice.getByRole('alert')).toHaveText('Initiative: d20 gives a whole number from 1 to 20.')
  }
  await expectAccessible(page)
  await dice.getByRole('textbox').fill('2')
  await press(page, 'Enter', '1', '9', 'Enter')
  await expectLogLine(page, /Blue 1 .*\(rolled 2\), Red 1 .*\(rolled 19\)/)
  await page.getByLabel('Real dice').uncheck()

  await type(page, 'Change of speed', '2')
  await button(page, 'Make this move').click()
  await button(page, 'Coast').click()
  await expect(page.getByRole('row', { name: 'Blue 1' })).toContainText('46.3 km/s')
  await type(page, 'Range', '50,000 km')
  await button(page, 'Fire all that bears').click()
  await expect(agenda(page).getByRole('alert')).toContainText('Blue 1 has nothing to fire at Red 1.')
  await type(page, 'Range', '10 km')
  await field(page, 'It shows its').selectOption('centre')
  await field(page, 'It lies in the arc').selectOption('forward')
  const weapons = page.getByRole('list', { name: 'Weapons' }).getByRole('listitem')
  await expect(weapons.filter({ hasText: '24 lasers' })).toContainText('which it does not cover')
  await expect(weapons.filter({ hasText: 'particle beam' })).toContainText('100% to hit')
  await expectAccessible(page)
  await button(page, 'Fire all that bears').click()
  await expect(log(page)).not.toContainText('Red 1 takes')
  await log(page)
    .getByText(/^Blue 1 hits Red 1 with a particle beam for \d+ HP/)
    .click()
  await log(page)
    .getByText(/^Red 1 takes 1 hit on the centre/)
    .click()
  await expect(log(page).getByRole('list')).toContainText('3d×20')

  await press(page, 'n')
  await expect(now(page)).toHaveText('Red to intercept 3 shots at Red 1.')
  await expectAccessible(page)
  await press(page, 'i')
  await expect(now(page)).toHaveText('Blue wins.')
  await press(page, 'v')
  await expectLogLine(page, 'Red 1 stops 1 of 3 shots.')
})

test('a carrier launches a flight, which is given a patrol; the GM overrules, and the replay can be scrubbed', async ({
  app,
}) => {
  const rookery = stockDesigns.find(({ name }) => name === 'Rookery')!
  const wing = fleetOf('Blue', [rookery, gnat, gnat])
  const page = await setUpBattle(
    app,
    { ...wing, ships: wing.ships.map((ship, place) => (place > 0 ? { ...ship, carriedBy: 's0' } : ship)) },
    red,
  )
  await start(page)
  await press(page, 'l')
  await field(page, 'Patrol').selectOption({ label: 'Blue 1' })
  await expect(page.getByRole('region', { name: 'Flight', exact: true })).toContainText('Guarding Blue 1')
  await button(page, /^Red 1/).click()
  await press(page, '2')
  await page
    .getByRole('button', { name: /^Power .* sooner$/ })
    .last()
    .click()
  await expectLogLine(page, /Red 1.*power/)
  await expectAccessible(page)
  await press(page, '3')
  await type(page, 'Hit points', '123')
  await expect(button(page, /^Red 1/)).toContainText('123 HP')
  await expectAccessible(page)

  await page.getByRole('slider', { name: 'Replay' }).fill('1')
  await expect(button(page, /^Red 1/)).toContainText('400 HP')
  await button(page, 'Repair').click()
  await expect(agenda(page).getByRole('alert')).toContainText('This is a replay.')
  await button(page, 'Go to the end').click()
  await field(page, 'Fate').selectOption('captured')
  await expect(now(page)).toHaveText('Blue wins.')
})

test('with no fleets, the sample fight starts in two clicks', async ({ app: { page } }) => {
  await goTo(page, 'Battle')
  await expect(page.getByText('No battles yet')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Try the sample fight').click()
  await start(page)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('A raid on the harbour')
  await expectAccessible(page)
})

test('a replay that stops early says why, keeps every order, and can be played on in a copy', async ({
  app: { page },
}) => {
  const dump = structuredClone(VERSION_1)
  const [{ value }] = dump.stores.battles!.rows as [{ value: { orders: object[] } }]
  value.orders.push({ kind: 'fire', ship: 0, target: 0 }, { kind: 'end-phase' })
  await startOn(page, dump)
  await goTo(page, 'Battle')
  await page.getByRole('link', { name: 'Ceres' }).click()
  await expect(page.getByRole('alert').filter({ hasText: 'stops early' })).toContainText(
    /Order 3 is refused.*All 4 orders are kept/,
  )
  await button(page, 'Play on from here').click()
  await expect(button(page, 'Remaining ships coast')).toBeVisible()
  await goTo(page, 'Battle')
  await expect(page.getByRole('main').getByRole('listitem').filter({ hasText: 'Ceres' })).toContainText([
    '2 orders',
    '4 orders',
  ])
  await expectAccessible(page)
})

test('captains chosen at set-up fight a battle out, and one undo takes back their whole turn', async ({
  app,
}) => {
  const page = await setUpBattle(app, fleetOf('Blue', several(3, kestrel)), red)
  await openForm(page, 'Sides')
  for (const number of [1, 2]) await side(page, number).getByLabel('Run by a player').uncheck()
  await start(page)
  await press(page, 'n')
  await expect(now(page)).toHaveText('All sides fire, in any order.')
  await press(page, 'ControlOrMeta+z')
  await expect(page.getByText('Order 0 of 0')).toBeVisible()
  while (!/wins|draw/.test(await now(page).innerText())) await press(page, 'n')
  await expect(now(page)).toHaveText('Blue wins.')

  await goTo(page, 'Battle')
  await button(page, 'Menu of Blue against Red').click()
  await page.getByRole('menuitem', { name: 'Watch from the start' }).click()
  await expect(page.getByText(/^Order 0 of [1-9]/)).toBeVisible()
  await press(page, 'p')
  await expectLogLine(page, 'Initiative')
})

test('a ram is declared, a pack launched and a shot called', async ({ app }) => {
  const armed = { ...kestrel, ordnance: [{ type: 'xlmp' as const, tons: 4, count: 2 }] }
  const page = await setUpBattle(app, fleetOf('Blue', [armed]), red)
  await openForm(page, 'Start')
  await type(page, 'Column', '6')
  await start(page)
  await press(page, 'n')
  await button(page, /^Red 1/).click()
  await press(page, 'c')
  await button(page, 'Ram').click()
  await expectLogLine(page, /Blue 1 .*ram/)
  await button(page, /^Blue 1/).click()
  await button(page, /^Launch 2 bomb-pumped lasers/).click()
  await expect(page.getByRole('list', { name: 'Weapons' })).toContainText(
    'fires in a later round than its launch',
  )
  await page.getByText('Called shots and other options').click()
  await field(page, 'Called shot').selectOption('front-4')
  await button(page, 'Fire 1 particle beam').click()
  await expectLogLine(page, 'The called fire misses Red 1.')
  await log(page).getByText('The called fire misses Red 1.').click()
  await expect(log(page).getByRole('list')).toContainText(/call/i)
})

test('in the smallest window both sides stay in view, and a flight is one row whose craft can each be chosen', async ({
  app,
}) => {
  const page = await setUpBattle(app, fleetOf('Blue', several(20, kestrel)), fleetOf('Red', several(4, gnat)))
  await start(page)
  await page.setViewportSize({ width: 960, height: 640 })
  await button(page, /^Blue 20/).click()
  for (const name of ['Blue', 'Red'])
    await expect(page.getByRole('heading', { name, exact: true })).toBeInViewport({ ratio: 1 })
  for (const name of ['Players’ view', 'Roll initiative', /^Gnat flight 1/])
    await expect(button(page, name)).toBeInViewport({ ratio: 1 })
  await expect(page.getByRole('region', { name: 'Red', exact: true }).getByRole('listitem')).toHaveText([
    /4 craft/,
  ])
  await button(page, /^Gnat flight 1/).click()
  await field(page, 'Craft').selectOption({ index: 2 })
  await expect(
    page.getByRole('complementary', { name: 'Ship in hand' }).getByRole('heading').first(),
  ).toHaveText('Red 3')
})
