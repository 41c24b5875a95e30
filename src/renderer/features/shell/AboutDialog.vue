<script setup lang="ts">
import AppDialog from '@renderer/components/AppDialog.vue'
import { bridge } from '@renderer/host'
import { description, version } from '../../../../package.json'
</script>

<template>
  <AppDialog :title="`Fleetwright ${version}`">
    <p>{{ description }}. It is a free, unofficial game aid, under the MIT licence.</p>
    <h3>Where your work is kept</h3>
    <p class="soft">
      In {{ bridge.kind === 'desktop' ? 'the desktop app' : 'this browser' }}, on this computer. The desktop
      app and a browser do not see each other’s work: carry it between them as ship, fleet or backup files.
    </p>
    <h3>Where the rules come from</h3>
    <ul class="soft">
      <li><cite>GURPS Spaceships</cite>, by David Pulver: the hull, systems and prices</li>
      <li>“Space Combat Iteration 2”, fan rules for Transhuman Space: HP, frames, armour and damage</li>
      <li><cite>Alternity Warships</cite>, by Richard Baker: turrets, arcs, height and G effects</li>
      <li>“Cinematic Realism”, fan rules for Palladium’s games: mach, thrust points and trips</li>
      <li>“Physics versus Playability”, fan rules for Babylon 5 Wars: slides, interception and morale</li>
    </ul>
    <p class="hint">
      GURPS and Transhuman Space are trademarks of Steve Jackson Games; Alternity of Wizards of the Coast;
      Phase World, Mechanoids, Aliens Unlimited and Mutants in Orbit of Palladium Books; Robotech of Harmony
      Gold; Babylon 5 of Warner Bros. None of them has endorsed this app.
    </p>
  </AppDialog>
</template>

<style scoped>
.soft {
  margin: -6px 0 0;
  color: var(--text-soft);
}

ul {
  padding-left: 18px;
}
</style>
