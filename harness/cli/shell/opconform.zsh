#compdef opconform
# Completes opconform in zsh. Made by `opconform completion zsh`.

# Each row is COMMAND|WORD|OFFER|HELP. The word is empty for an argument that has no flag.
_opconform_rows() {
  reply=(
    @ROWS@
  )
}

_opconform() {
  local command=opconform flag='' row word offer
  local -a reply fields names
  local -A offers helps
  _opconform_rows
  for row in $reply; do
    fields=("${(@s:|:)row}")
    word="$fields[1] $fields[2]"
    offers[$word]=$fields[3]
    helps[$word]=${(j:|:)fields[4,-1]}
  done

  for word in ${words[2,CURRENT-1]}; do
    offer=${offers[$command $word]:-}
    if [[ -n $flag ]]; then
      flag=
    elif [[ $word == -* && ${offer:-none} != none ]]; then
      flag=$word
    elif [[ $word != -* && -n $offer ]]; then
      command+=" $word"
    fi
  done
  if [[ -z $flag && $PREFIX == --*=* ]]; then
    flag=${PREFIX%%=*}
    compset -P 1 '*='
  fi

  row="$command $flag"
  offer=${offers[$row]:-}
  if [[ -z $flag && ($PREFIX == -* || -z $offer) ]]; then
    for row in ${(k)offers}; do
      [[ ${row% *} != "$command" || -z ${row##* } ]] || names+=("${row##* }:$helps[$row]")
    done
    [[ $PREFIX == -* || -z ${names:#-*} ]] || names=(${names:#-*})
    _describe 'command or flag' names
    return
  fi
  case $offer in
    file) _files ;;
    folder) _files -/ ;;
    words*) compadd -- ${=offer#words} ;;
    *) _message -r "$helps[$row]" ;;
  esac
}

# From a folder of $fpath, this file is the body of the function. Otherwise it is being sourced.
if [[ $funcstack[1] == _opconform ]]; then
  _opconform "$@"
else
  compdef _opconform opconform
fi
