- id: so_long-check
  name: Check .ber maps
  description: Builds so_long once, and checks each map or pack that changed
  entry: packaging/hook
  language: script
  files: (?i:\.ber)$|(^|/)pack\.toml$
  require_serial: true

- id: so_long-check-installed
  name: Check .ber maps
  description: Checks each map or pack that changed, with the so_long that is on the PATH
  entry: so_long check
  language: system
  files: (?i:\.ber)$|(^|/)pack\.toml$
  require_serial: true
