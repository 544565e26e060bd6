# Completion for bash. Subcommands and options are read from the program's own help.
_jvmscope() {
    local word=${COMP_WORDS[COMP_CWORD]} subcommands subcommand=()
    subcommands=$("$1" --help | sed -n 's/^  jvmscope \([a-z]\+\).*/\1/p')
    grep -qxF -- "${COMP_WORDS[1]}" <<<"$subcommands" && subcommand=("${COMP_WORDS[1]}")
    if [[ $word == -* ]]; then
        local options
        options=$("$1" "${subcommand[@]:-.}" --help | sed -n 's/^  \(-[-A-Za-z:]*\).*/\1/p')
        mapfile -t COMPREPLY < <(compgen -W "$options" -- "$word")
    elif ((COMP_CWORD == 1)); then
        mapfile -t COMPREPLY < <(compgen -W "$subcommands" -- "$word"; compgen -f -- "$word")
    fi
}
complete -o default -o filenames -F _jvmscope jvmscope
