appId: app.fleetwright.desktop
directories:
  output: dist
  buildResources: resources/installer
icon: resources/icon.png
publish: null
npmRebuild: false

# The build bundles all that the window needs. The command line is no part of an installer.
files:
  - out/**
  - resources/icon.png
  - '!out/main/{cli.js,matchup-worker.js,render-cards-*,script-shapers-*}'
  - '!node_modules/**'

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing a fuse breaks the ad-hoc signature, without which Apple silicon will not run the app.
  resetAdHocDarwinSignature: true

# The default AppImage runtime needs FUSE 2, which Ubuntu no longer installs, and always turns the sandbox off.
toolsets:
  appimage: 1.0.3

linux:
  target: [deb, AppImage]
  category: Game
  maintainer: Fleetwright maintainers
  synopsis: Ship designer and fleet manager for tabletop space games
  fileAssociations:
    - { ext: ship.json, description: Fleetwright ship, mimeType: application/x-fleetwright-ship }
    - { ext: fleet.json, description: Fleetwright fleet, mimeType: application/x-fleetwright-fleet }
    - {
        ext: encounter.json,
        description: Fleetwright encounter,
        mimeType: application/x-fleetwright-encounter,
      }

# macOS and Windows go by a file's last extension alone. Claiming .json would take over every JSON file on the
# computer, so there Fleetwright is offered under "Open with".
mac:
  target:
    - { target: dmg, arch: [arm64, x64] }
  artifactName: ${productName}-${version}-${arch}.${ext}
  minimumSystemVersion: '13.0'
  category: public.app-category.role-playing-games
  fileAssociations:
    - { ext: json, name: Fleetwright file, role: Viewer, rank: Alternate }

win:
  target: nsis

nsis:
  include: resources/installer/open-with.nsh
  deleteAppDataOnUninstall: false
