# What the checks of docs/ci.md share. Sourcing it goes to the checkout, and makes a scratch folder.
set -euo pipefail
cd "$(dirname "$0")/.."

checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Prints the block of code in docs/ci.md whose first line starts with $1.
documented() {
    awk -v start="$1" '
        /^```/ { is_wanted = 0; opened = NR; next }
        NR == opened + 1 && index($0, start) == 1 { is_wanted = 1 }
        is_wanted
    ' "$checkout/docs/ci.md" | grep ''
}

# Runs a command, which must end with the status $1 and print the text $2.
expect() {
    local status=0
    "${@:3}" >"$scratch/output" 2>&1 || status=$?
    if [ "$status" != "$1" ] || ! grep -qF -- "$2" "$scratch/output"; then
        cat "$scratch/output"
        echo "$0:${BASH_LINENO[0]}: expected status $1 and '$2', but got status $status and the above" >&2
        exit 1
    fi
}

good_map() { printf '11111\n1PCE1\n11111\n'; }
map_with_gap() { printf '11111\n1PCE0\n11111\n'; }
