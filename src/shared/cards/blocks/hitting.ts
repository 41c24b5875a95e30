// G10 and G11: the campaign's way of hitting, with this ship's numbers.
import { usableG } from '../../battle/pilot'
import { crewCheckSteps, gBandAt } from '../../flight/g-force'
import { stepDie } from '../../flight/skill-checks'
import { describeAttack } from '../../gunnery/attack'
import { plumeOf } from '../../gunnery/collisions'
import { hitTableOf } from '../../gunnery/hit-location'
import { toHitOf } from '../../gunnery/to-hit'
import { groupedBy } from '../../grouped-by'
import type { Scatter } from '../../rules/hit-table'
import type { Rules } from '../../rules/rules'
import { counted, formatKm, formatSigned, listed } from '../../words'
import type { CardSubject } from '../subject'
import { lookupRows, paragraph, type CardRow } from '../typesetting/rows'
import { sentence } from '../typesetting/sentence'
import { strong, type TextLine } from '../typesetting/text'
import { isOffensive } from '../../rules/weapon'

const STEPS_SHOWN = 8

const SIDES_HIT: Readonly<Record<Scatter, string>> = {
  near: 'the side nearest the attacker',
  left: 'the next anticlockwise',
  right: 'the next clockwise',
  far: 'the far side',
}

function steps(count: number): string {
  return `${formatSigned(count)} ${Math.abs(count) === 1 ? 'step' : 'steps'}`
}

/** Under brackets: "green −2, trained 0, …" */
export function crewBonuses({ gunnery: { crewScores, toHit } }: Rules): string {
  return Object.entries(crewScores)
    .map(([name, score]) => `${name} ${formatSigned(score - toHit.bracketsCrewScore)}`)
    .join(', ')
}

/** `crewScore` is none on a card for a bare design, or where crews or gunners differ. */
function rollWords({ assessment: { rules }, currentStats }: CardSubject, crewScore: number | null): TextLine {
  const { sensorBonus, drive } = currentStats
  const toHit = toHitOf(
    { method: rules.campaign.toHit, crewScore: crewScore ?? 0, sensorBonus, ecmPenalty: 0 },
    rules,
  )
  const score = rules.options.crewRolls ? 'the gunner’s skill' : 'the crew score'
  const usual = crewScore === null && `A trained crew scores ${rules.gunnery.crewScores.trained}.`
  const sensors = sensorBonus > 0 ? formatSigned(sensorBonus) : ''
  switch (toHit.method) {
    case 'automatic':
      return sentence(strong('No roll to hit:'), 'what is in arc and in range hits.')
    case 'half-on-miss':
      return sentence(
        'Each shot rolls 3d:',
        strong(`${crewScore === null ? `${score}${sensors}` : toHit.atMost.value} or less`),
        'does full damage, and more does half.',
        sensors && `That counts ${sensors} for its array.`,
        usual,
      )
    case 'brackets': {
      const bonus = crewScore === null ? sensorBonus : toHit.bonus.value
      const crew = bonus - sensorBonus
      const parts = [
        crew !== 0 && `${formatSigned(crew)} for its crew`,
        sensors && `${sensors} for its array`,
      ]
      const counts = listed(parts.flatMap((part) => part || []))
      return sentence(
        'Each shot rolls',
        strong(`d20${bonus === 0 ? '' : formatSigned(bonus)}, and ${toHit.atLeast} or more hits,`),
        'as does a natural 20.',
        counts && `That counts ${counts}.`,
        crewScore === null && `Add the crew’s bonus: ${crewBonuses(rules)}.`,
      )
    }
    case 'steps': {
      const strain = crewCheckSteps(gBandAt(usableG(drive, rules) * (drive?.feltShare ?? 0), rules).protected)
      return sentence(
        'Each shot rolls d20 and the step die:',
        strong(`${crewScore ?? score} or less hits,`),
        'but never a natural 20.',
        usual,
        toHit.steps.value !== 0 && `Its array gives ${steps(toHit.steps.value)}.`,
        strain ? `Full thrust gives ${steps(strain)}.` : '',
      )
    }
  }
}

/** What changes a roll to hit, whoever makes it. */
export function modifierRows(rules: Rules, width: number, aside: TextLine): CardRow[] {
  const { courses, hexesPerStep } = rules.gunnery.toHit
  const ecm = 'The target’s card gives any penalty for its ECM.'
  const words = {
    automatic: '',
    'half-on-miss': ecm,
    brackets: `Take −1 for each range bracket after the first, ${formatSigned(courses.opening)} if the target is moving away, ${formatSigned(courses.crossing)} if it is crossing${courses.closing ? `, ${formatSigned(courses.closing)} if it is closing` : ''}. ${ecm}`,
    steps: `Add a step for each full ${counted(hexesPerStep, 'hex')} a round of relative speed, and any for the target’s ECM. Under 0 steps, subtract the die.`,
  }[rules.campaign.toHit]
  const dice = Array.from({ length: STEPS_SHOWN }, (_, index): [string, string] => {
    const { count, sides } = stepDie(index, rules)
    return [String(index), count === 0 ? 'none' : `${count > 1 ? count : ''}d${sides}`]
  })
  return [
    ...paragraph(width, sentence(words, aside)),
    ...(rules.campaign.toHit === 'steps' ? lookupRows(width, ['Steps', 'Die'], dice) : []),
  ]
}

/** "1–4 the side nearest the attacker, 5–6 …" */
export function scatterWords(table: readonly Scatter[]): TextLine {
  const faces = table.map((scatter, index) => ({ scatter, face: index + 1 }))
  return groupedBy(faces, ({ scatter }) => scatter).flatMap((alike, index, all) => {
    const [first, last] = [alike[0].face, alike.at(-1)?.face ?? 0]
    const isRun = alike.length > 1 && last - first + 1 === alike.length
    const rolls = isRun
      ? `${first}–${last}`
      : listed(
          alike.map(({ face }) => String(face)),
          'disjunction',
        )
    return sentence(strong(rolls), `${SIDES_HIT[alike[0].scatter]}${index < all.length - 1 ? ',' : '.'}`)
  })
}

function defenceWords({ assessment: { rules }, currentStats: { ecmPenalty } }: CardSubject): TextLine {
  const toHit = toHitOf({ method: rules.campaign.toHit, crewScore: 0, sensorBonus: 0, ecmPenalty }, rules)
  if (ecmPenalty === 0 || toHit.method === 'automatic') return []
  const penalty = toHit.method === 'steps' ? steps(toHit.steps.value) : formatSigned(-ecmPenalty)
  return sentence('Shots at it are', strong(penalty), 'for its ECM.')
}

/** G9 */
function plumeWords({ assessment, currentStats: { drive } }: CardSubject): TextLine {
  const { rules } = assessment
  const plume = rules.options.plumes && drive && plumeOf(assessment, drive.drive, usableG(drive, rules))
  if (!plume) return []
  return sentence(
    `At full thrust its plume is ${formatKm(plume.lengthKm)} long, and does`,
    strong(describeAttack(plume.attack)),
    'a melee to any ship in it.',
  )
}

export interface HittingRows {
  readonly own: CardRow[]
  /** What holds for every ship, and is on the play aid too. */
  readonly general: CardRow[]
}

export function hittingRows(
  subject: CardSubject,
  crewScore: number | null,
  width: number,
  reminders: boolean,
): HittingRows {
  const { assessment, currentStats } = subject
  const { rules, weapons, design } = assessment
  const isArmed = design.ordnance.length > 0 || weapons.some(({ type }) => isOffensive(type))
  const isGuided = weapons.some(({ type }) => type.kind === 'projectile' && type.rounds.length > 1)
  const guidance =
    reminders &&
    isGuided &&
    currentStats.sensorBonus > 0 &&
    rules.campaign.toHit !== 'automatic' &&
    'A guided shot from a gun has the array’s help only if its gun still bears when it lands.'
  const ownTable = design.hitTable !== undefined
  const sides =
    rules.options.scatteredHits &&
    sentence('A hit on it rolls d10 for where it lands:', scatterWords(hitTableOf(assessment)))
  return {
    own: paragraph(
      width,
      sentence(
        isArmed && rollWords(subject, crewScore),
        defenceWords(subject),
        plumeWords(subject),
        ownTable && sides,
      ),
    ),
    general: [
      ...(isArmed ? modifierRows(rules, width, sentence(guidance)) : []),
      ...paragraph(width, sentence(!ownTable && sides)),
    ],
  }
}
