
# The function above offers only commands and flags. This one lets paths through as well.
_PROGRAM_with_paths() {
    _PROGRAM "$@"
    local typed=$2 word offered=("${COMPREPLY[@]}")
    [[ $typed == -* || ${#offered[@]} -eq 0 ]] && return 0

    COMPREPLY=()
    if [[ $COMP_CWORD -eq 1 ]]; then
        # The first word is a command, a map, or a folder on the way to one.
        compopt -o filenames -o plusdirs 2>/dev/null
        while IFS= read -r word; do
            offered+=("$word")
        done < <(compgen -f -X '!*.ber' -- "$typed")
        for word in "${offered[@]}"; do
            [[ $word == -* ]] || COMPREPLY+=("$word")
        done
        return 0
    fi

    case ${COMP_WORDS[1]} in
    PATHLESS)
        COMPREPLY=("${offered[@]}")
        return 0
        ;;
    esac
    # Only a flag's values are kept. Where that leaves nothing, Bash completes a path itself.
    for word in "${offered[@]}"; do
        case $word in
        -*|COMMANDS) ;;
        *) COMPREPLY+=("$word") ;;
        esac
    done
}

complete -F _PROGRAM_with_paths -o bashdefault -o default PROGRAM
