# Completes opconform in fish. Made by `opconform completion fish`.

# Each row is COMMAND|WORD|OFFER|HELP. The word is empty for an argument that has no flag.
set -g __opconform_rows \
    @ROWS@

# Whether the commands on the line so far are exactly the argument.
function __opconform_is_at
    set -l command opconform
    for word in (commandline -opc)[2..-1]
        if string match -qr '^\w+$' -- $word; and string match -q -- "$command|$word|*" $__opconform_rows
            set command "$command $word"
        end
    end
    test "$command" = "$argv[1]"
end

complete -c opconform --erase
complete -c opconform --no-files
for row in $__opconform_rows
    set -l fields (string split --max 3 '|' -- $row)
    set -l spec -c opconform -n "__opconform_is_at '$fields[1]'"
    switch $fields[2]
        case '--*'
            set -a spec -l (string sub -s 3 -- $fields[2]) -d $fields[4]
        case '-*'
            set -a spec -s (string sub -s 2 -- $fields[2]) -d $fields[4]
        case ''
        case '*'
            set -a spec -a $fields[2] -d $fields[4]
    end
    if test -n "$fields[2]" -a "$fields[3]" != none
        set -a spec --require-parameter
    end
    switch $fields[3]
        case file
            set -a spec --force-files
        case folder
            set -a spec --no-files -a '(__fish_complete_directories (commandline -ct | string replace -r -- "^--[^=]*=" ""))'
        case 'words *'
            set -a spec --no-files -a (string sub -s 7 -- $fields[3])
        case text
            set -a spec --no-files
    end
    complete $spec
end
