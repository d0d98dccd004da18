# shellcheck shell=bash
# Completes opconform in Bash. Made by `opconform completion bash`.

# Each row is COMMAND|WORD|OFFER|HELP. The word is empty for an argument that has no flag.
_opconform_rows() {
  # shellcheck disable=SC2016  # The help is text.
  printf '%s\n' \
    @ROWS@
}

_opconform() {
  local line=${COMP_LINE:0:COMP_POINT} command=opconform flag='' parent word offer
  local -a words
  local -A offers
  while IFS='|' read -r parent word offer _; do
    offers[$parent $word]=$offer
  done < <(_opconform_rows)

  # COMP_WORDS is also split at ':' and '=', which flags and executors contain.
  # shellcheck disable=SC2162  # A backslash keeps a space in its word.
  IFS=$' \t' read -a words <<<"$line."
  local current=${words[-1]%.}
  for word in "${words[@]:1:${#words[@]}-2}"; do
    offer=${offers[$command $word]:-}
    if [[ -n $flag ]]; then
      flag=
    elif [[ $word == -* && ${offer:-none} != none ]]; then
      flag=$word
    elif [[ $word != -* && -n $offer ]]; then
      command+=" $word"
    fi
  done
  if [[ -z $flag && $current == --*=* ]]; then
    flag=${current%%=*} current=${current#*=}
  fi

  offer=${offers[$command $flag]:-}
  if [[ -z $flag && ($current == -* || -z $offer) ]]; then
    local flags='' commands=''
    for word in "${!offers[@]}"; do
      [[ ${word% *} == "$command" ]] || continue
      word=${word##* }
      if [[ $word == -* ]]; then flags+=" $word"; else commands+=" $word"; fi
    done
    [[ $current != -* ]] || commands=
    offer=words${commands:-$flags}
  fi
  COMPREPLY=()
  case $offer in
    file) compopt -o default ;;
    folder) compopt -o dirnames ;;
    words*)
      # Readline replaces only $2, the part after the last ':'.
      local kept=${current%"$2"}
      IFS=' ' read -ra words <<<"${offer#words}"
      for word in "${words[@]}"; do
        [[ $word != "$current"* ]] || COMPREPLY+=("${word#"$kept"}")
      done
      ;;
  esac
}

complete -F _opconform opconform
