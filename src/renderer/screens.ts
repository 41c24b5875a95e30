import { BookOpen, Crosshair, Layers, Map, PencilRuler, Route, Swords, Telescope } from '@lucide/vue'
import { createRouter, createWebHashHistory } from 'vue-router'
import DesignsView from './features/designs/DesignsView.vue'
import type { Destination } from './features/shell/destination'
import { useCampaigns } from './stores/campaigns'
import { useDesigns } from './stores/designs'
import { useFleets } from './stores/fleets'
import { useSaving } from './stores/saving'

/** The rail down the window's left side, in order. */
export const DESTINATIONS: readonly Destination[] = [
  { path: '/designs', label: 'Designs', icon: PencilRuler },
  { path: '/fleets', label: 'Fleets', icon: Layers },
  { path: '/flight', label: 'Flight', icon: Route },
  { path: '/gunnery', label: 'Gunnery', icon: Crosshair },
  { path: '/battle', label: 'Battle', icon: Swords },
  { path: '/encounters', label: 'Encounters', icon: Telescope },
  { path: '/campaign', label: 'Campaign', icon: Map },
  { path: '/rules', label: 'Rules', icon: BookOpen },
]

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    {
      path: '/designs',
      component: DesignsView,
      // So that it is drawn once, with its cards. If the listing cannot be read, the view opens and says so.
      beforeEnter: () =>
        useDesigns()
          .listNewest()
          .catch(() => undefined),
    },
    {
      path: '/designs/compare/:ids+',
      component: () => import('./features/designs/CompareView.vue'),
      props: true,
    },
    { path: '/designs/generate', component: () => import('./features/generator/GenerateShipsView.vue') },
    { path: '/designs/:id', component: () => import('./features/designer/DesignerView.vue'), props: true },
    { path: '/fleets', component: () => import('./features/fleets/FleetsView.vue') },
    { path: '/fleets/generate', component: () => import('./features/generator/GenerateFleetView.vue') },
    { path: '/fleets/:id/:shipId?', component: () => import('./features/fleets/FleetView.vue'), props: true },
    { path: '/battle', component: () => import('./features/battle/BattlesView.vue') },
    { path: '/battle/:id', component: () => import('./features/battle/BattleView.vue'), props: true },
    { path: '/backups', component: () => import('./features/backups/BackupsView.vue') },
    { path: '/designs/paste', component: () => import('./features/text-import/ImportView.vue') },
    { path: '/flight', component: () => import('./features/flight/FlightView.vue') },
    { path: '/gunnery', component: () => import('./features/gunnery/GunneryView.vue') },
    {
      path: '/encounters',
      // An encounter is always shown with its fleets as they stand.
      beforeEnter: () =>
        useFleets()
          .list()
          .catch(() => undefined),
      children: [
        { path: '', component: () => import('./features/battle/encounter/EncountersView.vue') },
        {
          path: ':id',
          component: () => import('./features/battle/encounter/EncounterView.vue'),
          props: ({ params, query: { subject, ready } }) => ({ ...params, subject, ready }),
        },
      ],
    },
    { path: '/rules/:id?', component: () => import('./features/reference/RulesView.vue'), props: true },
    {
      path: '/campaign/:page(all)?',
      component: () => import('./features/campaign/CampaignView.vue'),
      props: true,
    },
    { path: '/:other(.*)*', redirect: '/designs' },
  ],
})

// No screen opens, even for a frame, under rules that are not its own.
router.beforeResolve(() =>
  useCampaigns()
    .loaded()
    .catch((error) => {
      // A database that will not open has its own screen, whatever the route.
      if (!useSaving().fault) throw error
    }),
)
