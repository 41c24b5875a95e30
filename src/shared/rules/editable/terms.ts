// The players' words for what the rule data names by id.
import type { RuleId } from '../../figure'
import type { Options } from '../options'
import type { Benefit, DriveClass, System, Trait } from '../system'
import { amountField, whole, type Kind } from './field'

export const OPTIONS: Readonly<Record<keyof Options, { label: string; rule: RuleId; effect: string }>> = {
  lightFrames: {
    label: 'Light frames',
    rule: 'C4',
    effect: 'A ship may give up hit points for room to carry cargo.',
  },
  turretSurcharge: {
    label: 'Turret surcharge',
    rule: 'C9',
    effect: 'Turrets and universal mounts take more money and space. Without it, prices are the book’s.',
  },
  byTheBook: {
    label: 'Play by the book',
    rule: 'C18',
    effect: 'The designer and the cards give the book’s own figures first, and a weapon can be of any size.',
  },
  speedCaps: {
    label: 'Speed caps',
    rule: 'F4',
    effect: 'A drive stops gaining speed at the cap of its class.',
  },
  harmByAcc: {
    label: 'Harm by Acc',
    rule: 'F6',
    effect:
      'Thrust harms a crew by its Acc at the PL6 scale, as in Alternity Warships, and not by its true G.',
  },
  relativisticAcc: {
    label: 'Relativistic Acc',
    rule: 'F8',
    effect: 'On a map, a ship gains speed ever more slowly as it nears the speed of light.',
  },
  poweredMissiles: {
    label: 'Powered missiles',
    rule: 'G5',
    effect: 'A missile thrusts all the way to its target, and cannot be dodged.',
  },
  massCollisions: {
    label: 'Mass collisions',
    rule: 'G9',
    effect: 'A collision’s damage goes by the weight of the lighter body.',
  },
  plumes: {
    label: 'Drive plumes',
    rule: 'G9',
    effect: 'In a battle, a hot drive burns any ship that is close behind it, friend or foe.',
  },
  scatteredHits: {
    label: 'Scattered hits',
    rule: 'G11',
    effect: 'Each hit rolls for the side that it strikes, instead of taking the nearest.',
  },
  raking: {
    label: 'Raking',
    rule: 'G16',
    effect: 'What a beam gets through the armour is spread over several slots.',
  },
  meanSpeed: {
    label: 'Mean speed',
    rule: 'B9',
    effect: 'A ship moves by the mean of its old speed and its new.',
  },
  fightersStripOnly: {
    label: 'Fighters only strip',
    rule: 'B14',
    effect: 'A flight’s hits on a large ship knock out weapons, arrays and ECM, but cost it no HP.',
  },
  morale: {
    label: 'Morale',
    rule: 'B16',
    effect: 'A battered ship, or one on a losing side, may flee or surrender.',
  },
  crewRolls: {
    label: 'Crew rolls',
    rule: 'B22',
    effect: 'The captain, pilot, gunners, sensors and engineer each roll once a round, for a small edge.',
  },
}

export const PLACEMENTS: Readonly<Record<System['placement'], string>> = {
  any: 'Any slot',
  hull: 'A hull slot',
  front: 'A front hull slot',
  centre: 'A centre hull slot',
  rear: 'A rear hull slot',
  'rear-or-centre': 'The rear or centre',
  'rear-or-rear-core': 'The rear or its core',
  core: 'A core',
}

export const DRIVE_CLASSES: Readonly<Record<DriveClass, string>> = {
  advanced: 'Advanced',
  basic: 'Basic',
  simple: 'Simple',
  passive: 'Passive',
}

export const UNITS: Readonly<Record<string, string>> = {
  g: 'G',
  'mach-per-melee': 'mach per melee',
  'mach-per-minute': 'mach per minute',
  'mach-per-hour': 'mach per hour',
  'mach-per-day': 'mach per day',
  'pl7-acc': 'PL7 Acc',
  kms: 'km/s',
  mps: 'mps',
  kmh: 'km/h',
  mph: 'mph',
  'au-per-hour': 'AU/h',
  c: 'c',
  mach: 'mach',
  hours: 'hours',
  months: 'months',
  years: 'years',
}

/** The traits that a GM may give to each kind of system, or take from it. */
export const TRAITS: Partial<
  Record<System['kind'], Partial<Record<Trait, string>> & Record<string, string>>
> = {
  armour: {
    'semi-ablative': 'Wears away',
    burns: 'Half as good against burning',
    unstreamlined: 'Cannot be streamlined',
  },
  engine: {
    compensated: 'The crew feels nothing',
    omni: 'Thrusts any way',
    'any-fuel': 'Burns any fuel',
    'scoop-fed': 'A ramscoop can feed it',
    'volatile-fuel': 'Volatile fuel',
    plume: 'Its plume is a weapon',
    radiator: 'Needs a radiator',
  },
  reactor: {
    volatile: 'Volatile',
    radiator: 'Needs a radiator',
    unarmoured: 'Outside the armour',
    halvable: 'Can be half-size',
  },
  plain: {
    volatile: 'Volatile',
    unarmoured: 'Outside the armour',
    contragravity: 'Cancels weight',
    factory: 'A factory',
    halvable: 'Can be half-size',
  },
}

const TONS = amountField(0, 1e7, 't')

export const BENEFITS: Readonly<Record<Benefit, readonly [label: string, Kind, forNewSystems?: true]>> = {
  hp: ['Hit points', whole(0, 100_000)],
  turretSpace: ['Turret overflow held', amountField(0.1, 20, 'slots')],
  workStations: ['Work stations', whole(0, 10_000), true],
  seats: ['Seats', whole(0, 1e6), true],
  hangarTons: ['Hangar space', TONS, true],
  launchTonsPerMinute: ['Launched in a minute', TONS, true],
  openAreas: ['Open areas', whole(0, 1000)],
  factoryDollarsPerHour: ['Dollars made in an hour', amountField(0, 1e12)],
  replicatorPoundsPerHour: ['Pounds made in an hour', amountField(0, 1e9)],
  miningTonsPerHour: ['Mined in an hour', TONS],
  refineryTonsPerHour: ['Refined in an hour', TONS],
  gateTons: ['Largest ship sent', TONS],
  ftlRating: ['FTL rating', whole(0, 100), true],
  sensorLevels: ['Sensor levels', whole(0, 20), true],
  sensorBonus: ['Sensor bonus', whole(0, 20), true],
  ecmPenalty: ['ECM penalty', whole(0, 20), true],
  cloakPenalty: ['Cloak penalty', whole(0, 30), true],
  liftG: ['Lift in air', amountField(0, 100, 'G')],
  airHnd: ['Hnd in air', whole(0, 10)],
}
