// G3 to G6: every kind of projectile against one target, whoever carries it.
import { weaponSizeAt } from '@shared/design/batteries'
import type { RuleId } from '@shared/figure'
import { sureRangeOf, type Armament } from '@shared/gunnery/firing'
import type { Dodger } from '@shared/gunnery/projectiles'
import type { Rules } from '@shared/rules/rules'
import type { SureRange } from './plots'

export interface Projectile extends SureRange {
  readonly rule: RuleId
  /** A powered missile cannot be dodged at any range. */
  readonly isUnlimited: boolean
}

export function projectilesAgainst(target: Dodger, packTons: number, rules: Rules): Projectile[] {
  function projectile(name: string, rule: RuleId, armament: Armament): Projectile {
    const rangeAt = (closingKms: number): number | null => sureRangeOf(armament, closingKms, target, rules)
    return { name, rule, isUnlimited: rangeAt(0) === null, kmAt: (closingKms) => rangeAt(closingKms) ?? 0 }
  }
  // A sure range does not depend on the weapon's size.
  const size = weaponSizeAt(target.sm, rules)
  const guns = [...rules.weaponTypes.values()].flatMap((type) =>
    (type.kind === 'projectile' ? type.rounds : []).map((round, _, rounds) =>
      projectile(rounds.length > 1 ? `${type.name}, ${round}` : type.name, round === 'guided' ? 'G4' : 'G3', {
        weapon: { type, size },
        round,
      }),
    ),
  )
  return [
    ...guns,
    projectile(rules.construction.ordnance.types.kkmp.name, 'G6', { pack: { type: 'kkmp', tons: packTons } }),
  ]
}
