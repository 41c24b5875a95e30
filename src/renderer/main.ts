document.querySelector('#app')?.append('Fleetwright')
