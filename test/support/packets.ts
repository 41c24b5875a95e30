// An encounter's packet as the layout gives it.
import type { Card } from '@shared/cards/layout/card'
import { packetOf, type FoughtOdds } from '@shared/cards/packet/packet'
import { pagesOfPacket, type PacketOptions } from '@shared/cards/packet/packet-pages'
import type { Encounter } from '@shared/encounter/encounter'
import { coreRules } from '@shared/rules/core'
import { valueOf } from './ships'

export const packetFor = (encounter: Encounter, rules = coreRules, odds?: FoughtOdds) =>
  valueOf(packetOf(encounter, rules, odds))

export const PACKET_OPTIONS: PacketOptions = { audience: 'gm', layout: 'mixed', paper: 'letter' }

export const packetCards = (
  encounter: Encounter,
  options: Partial<PacketOptions> = {},
  rules = coreRules,
): Card[] =>
  [...pagesOfPacket(packetFor(encounter, rules), { ...PACKET_OPTIONS, ...options })].flatMap(
    ({ cards }) => cards,
  )
