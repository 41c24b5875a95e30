<script setup lang="ts">
import { Maximize, Ruler, ZoomIn, ZoomOut } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { offerActions } from '@renderer/stores/actions'
import { unitName } from '@shared/battle/agenda'
import { isFighting, type Combatant } from '@shared/battle/battle'
import { snapped } from '@shared/battle/geometry/hexes'
import type { MovePreview } from '@shared/battle/plotting'
import { shipNameOf, type Scene } from '@shared/battle/scene'
import { hexesBetween, measure } from '@shared/battle/range-and-aspect'
import type { MapBox } from '@shared/cards/map/label-places'
import type { Vector } from '@shared/vector'
import { formatKm } from '@shared/words'
import { describeScale } from '@shared/presentation/battle-terms'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { describeSight, formatHexes } from '../wording'
import { panned, pixelOf, pointAt, zoomed, type Camera, type Pixel } from './camera'
import { cameraShowing } from './fitting'
import { useGestures, type Drag } from './gestures'
import { drawGoals, drawHexes, drawPlanets } from './ground'
import { drawLabels } from './labels'
import { drawOrdnance } from './ordnance'
import { drawArcs, drawPendingTurns, drawPlot, drawReach, drawRuler } from './overlays'
import { drawPlottedPlume, drawPlumes } from './plumes'
import { OVERHANG, useSurface } from './surface'
import { layOutTokens, nextIn, openedBy, tokenAt, topOf, type MapToken } from './token-layout'
import { drawTokens } from './tokens'

const props = defineProps<{
  scene: Scene
  ship?: Combatant
  target?: Combatant
  reach?: readonly MovePreview[]
  plot?: MovePreview
  /** Reinforcements are shown where they will arrive. */
  showsAwaited?: boolean
  /** What a drag from here would do. Without one it pans. */
  dragFrom: (point: Vector, ship?: Combatant) => Drag | undefined
}>()
const emit = defineEmits<{ pick: [ship: Combatant]; open: [ship: Combatant]; tap: [point: Vector] }>()

const ARROWS: Readonly<Record<string, Pixel>> = {
  ArrowLeft: [80, 0],
  ArrowRight: [-80, 0],
  ArrowUp: [0, 80],
  ArrowDown: [0, -80],
}

const frame = useTemplateRef('frame')
const panels = useTemplateRef('panels')
const tooltip = shallowRef<string>()
const camera = shallowRef<Camera>({ x: 0, y: 0, zoom: 30 })
/** Until the player moves the view, it keeps every ship in sight. */
const follows = shallowRef(true)
const isMeasuring = shallowRef(false)
const ruler = shallowRef<readonly [Vector, Vector] | null>(null)

const { width, height, redraw } = useSurface(frame, useTemplateRef('canvas'), camera, (mapCanvas) => {
  const { scene, ship, target, reach, plot } = props
  drawHexes(mapCanvas)
  if (ship && isFighting(ship)) drawArcs(mapCanvas, scene, ship, plot?.motion ?? ship.motion)
  drawPlanets(mapCanvas, scene)
  drawGoals(mapCanvas, scene)
  if (reach?.length) drawReach(mapCanvas, scene, reach)
  drawPlumes(mapCanvas, scene)
  drawOrdnance(mapCanvas, scene)
  drawPendingTurns(mapCanvas, scene)
  drawTokens(mapCanvas, scene, tokens.value, ship, target)
  if (ship && plot) drawPlottedPlume(mapCanvas, scene, ship, plot)
  if (ship && plot) drawPlot(mapCanvas, scene, ship, plot)
  if (ruler.value) drawRuler(mapCanvas, ruler.value)
  mapCanvas.obstacles.push(...panelBoxes())
  drawLabels(mapCanvas, { x: 0, y: 0, width: width.value, height: height.value })
})

const zoom = computed(() => camera.value.zoom)
const tokens = computed((): MapToken[] =>
  layOutTokens(props.scene, zoom.value, width.value * height.value, props.showsAwaited),
)
const chosen = computed(() => [props.ship, props.target])

const reading = computed(() => {
  const { scene, ship, target, plot } = props
  if (ruler.value) {
    const hexes = hexesBetween(scene, ...ruler.value)
    return `${formatHexes(hexes)} (${formatKm(Math.round(hexes * scene.context.hexKm))})`
  }
  if (isMeasuring.value) return 'Drag between two points or ships.'
  if (!ship || !target || !isFighting(ship)) return ''
  const sight = measure(scene, { ...ship, motion: plot?.motion ?? ship.motion }, target)
  return `${shipNameOf(scene, target.id)}${plot ? ', after this move' : ''}: ${describeSight(scene, sight)}`
})

function fit(): void {
  follows.value = true
  camera.value = cameraShowing(props.scene, width.value, height.value, props.showsAwaited)
}

function look(next: Camera): void {
  follows.value = false
  camera.value = next
}

function toggleRuler(): void {
  isMeasuring.value = !isMeasuring.value
  ruler.value = null
}

function pixelFrom({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Pixel {
  const { left = 0, top = 0 } = frame.value?.getBoundingClientRect() ?? {}
  return [clientX - left - Math.ceil(width.value / 2), clientY - top - Math.ceil(height.value / 2)]
}

/** The tools, the reading and the scale, which lie over the map. */
function panelBoxes(): MapBox[] {
  return Array.from(panels.value?.children ?? [], (panel) => {
    const { left, top, width, height } = panel.getBoundingClientRect()
    const [x, y] = pixelFrom({ clientX: left + width / 2, clientY: top + height / 2 })
    return { x, y, width, height }
  })
}

function tokenUnder([across, down]: Pixel): MapToken | undefined {
  const { x, y } = camera.value
  return tokenAt(tokens.value, [across + x * zoom.value, down + y * zoom.value])
}

function shipUnder(at: Pixel): Combatant | undefined {
  const token = tokenUnder(at)
  return token && topOf(token, chosen.value)[0]
}

/** For a stack, and for a token whose label found no room. */
function nameUnder(event: MouseEvent): void {
  const units = isPressed() ? undefined : tokenUnder(pixelFrom(event))?.units
  tooltip.value = units?.map(([{ id }]) => unitName(props.scene, id)).join(', ')
}

/** The ruler holds to a ship that is under it, and so measures slant range. */
function rulerEnd(point: Vector): Vector {
  const ship = shipUnder(pixelOf(camera.value, point))
  return ship?.motion.position ?? (props.scene.context.movementSystem.onHexes ? snapped(point) : point)
}

const { isPressed, listeners } = useGestures(pixelFrom, {
  dragFrom(start) {
    const point = pointAt(camera.value, start)
    const measuring: Drag = (to) => (ruler.value = [rulerEnd(point), rulerEnd(to)])
    const drag = isMeasuring.value ? measuring : props.dragFrom(point, shipUnder(start))
    return drag && ((to) => drag(pointAt(camera.value, to)))
  },
  pan: (by) => look(panned(camera.value, by)),
  click(at) {
    const token = tokenUnder(at)
    if (isMeasuring.value) return
    if (token) emit('pick', nextIn(token, chosen.value))
    else emit('tap', pointAt(camera.value, at))
  },
})

function open(event: MouseEvent): void {
  const token = tokenUnder(pixelFrom(event))
  const ship = token && openedBy(token)
  if (ship) emit('open', ship)
}

function nudge(event: KeyboardEvent): void {
  const by = ARROWS[event.key]
  if (!by) return
  event.preventDefault()
  look(panned(camera.value, by))
}

const tools = [
  { label: 'Zoom in', icon: ZoomIn, keys: ['+', '='], run: () => look(zoomed(camera.value, 1.4)) },
  { label: 'Zoom out', icon: ZoomOut, keys: ['-'], run: () => look(zoomed(camera.value, 1 / 1.4)) },
  { label: 'Fit the map', icon: Maximize, keys: ['0'], run: fit },
  { label: 'Measure', icon: Ruler, keys: ['R'], run: toggleRuler },
]
offerActions(() => tools)

watch([() => props.scene, width, height], () => follows.value && !isPressed() && fit())
watch([() => ({ ...props }), ruler], redraw)
</script>

<template>
  <div class="map">
    <div
      ref="frame"
      class="frame"
      :class="{ measuring: isMeasuring }"
      role="application"
      aria-label="Map"
      aria-description="The arrow keys pan it."
      tabindex="0"
      :title="tooltip"
      v-on="listeners"
      @mousemove="nameUnder"
      @dblclick="open"
      @keydown="nudge"
      @contextmenu.prevent
      @wheel.prevent="look(zoomed(camera, Math.exp(-$event.deltaY / 500), pixelFrom($event)))"
    >
      <canvas ref="canvas" :style="{ margin: `${-OVERHANG}px` }" aria-hidden="true" />
    </div>
    <div ref="panels">
      <div class="tools panel" data-repeats>
        <AppButton
          v-for="{ label, icon, run } in tools"
          :key="label"
          small
          :look="run === toggleRuler && isMeasuring ? 'primary' : 'quiet'"
          :aria-pressed="run === toggleRuler ? isMeasuring : undefined"
          :icon
          :label
          @click="run"
        />
      </div>
      <p v-show="reading" class="reading panel" role="status" aria-label="Measurement">{{ reading }}</p>
      <p class="scale hint">{{ describeScale(scene.setup) }}</p>
    </div>
  </div>
</template>

<style scoped>
.map {
  position: relative;
  flex: 1;
  min-height: 0;
}

.frame {
  position: absolute;
  inset: 0;
  contain: strict;
  cursor: grab;
  touch-action: none;
}

.frame:focus-visible {
  outline-offset: -2px;
}

.measuring {
  cursor: crosshair;
}

canvas {
  position: absolute;
  z-index: -1;
  will-change: translate;
}

.tools {
  position: absolute;
  top: 8px;
  right: 8px;
  display: grid;
  padding: 2px;
}

.reading,
.scale {
  position: absolute;
  left: 8px;
  pointer-events: none;
}

.reading {
  top: 8px;
  max-width: calc(100% - 58px);
  padding: 4px 10px;
  font-size: 12px;
}

.scale {
  bottom: 6px;
  padding: 0 4px;
  border-radius: 4px;
  background: var(--background);
}
</style>
