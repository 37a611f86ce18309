name: so_long
description: Check .ber maps, or grade a so_long program
inputs:
  check:
    description: The maps or folders to check, one on each line
  grade:
    description: The built program to grade
  options:
    description: Further flags, separated by blanks, such as --expect folder
  format:
    description: How to lay out the report
    default: github
  sha256:
    description: The checksum that the release's archive must have
runs:
  using: composite
  steps:
    # This comes first, as the action's own repository and ref can be lost once another action has run.
    - id: download
      shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/action" download'
      env:
        SO_LONG_RELEASES: ${{ github.server_url }}/${{ github.action_repository }}/releases/download
        SO_LONG_REF: ${{ github.action_ref }}
        SO_LONG_SHA256: ${{ inputs.sha256 }}
    - id: cache
      if: steps.download.outputs.cache-key
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.download.outputs.folder }}
        key: ${{ steps.download.outputs.cache-key }}
    - id: build
      if: steps.download.outputs.cache-key && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/action" build'
    # The build is saved before it is used, so that a job which finds faults keeps it too.
    - if: steps.build.outcome == 'success'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.download.outputs.folder }}
        key: ${{ steps.download.outputs.cache-key }}
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/action" run'
      env:
        SO_LONG_CHECK: ${{ inputs.check }}
        SO_LONG_GRADE: ${{ inputs.grade }}
        SO_LONG_OPTIONS: ${{ inputs.options }}
        SO_LONG_FORMAT: ${{ inputs.format }}
