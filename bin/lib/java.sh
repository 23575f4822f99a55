# How Skewer's JVM starts, in a checkout and once installed.

# Java takes the encoding of file names from the locale, and in a bare one cannot open "Küche.json".
if [[ $OSTYPE == linux* && $(locale charmap 2>/dev/null) == ANSI* ]]; then
    export LC_ALL=C.UTF-8
fi

# Without a session bus, GTK's file dialog cannot store its settings and says so on the console each time.
if [[ $OSTYPE == linux* && -z ${DBUS_SESSION_BUS_ADDRESS:-} ]]; then
    export GSETTINGS_BACKEND=${GSETTINGS_BACKEND:-memory}
fi

lib=${BASH_SOURCE[0]%/*}
source "$lib/archive.sh"
java_options=("@$lib/java.options")

# Succeeds if Skewer, given these arguments, would open its window.
opens_window() {
    case ${1:-} in
    pick | check | convert | info | render | parts | schedule | plan | section | scan | report | help) return 1 ;;
    -h | --help | -V | --version) return 1 ;;
    esac
    [[ $OSTYPE != linux* || -n ${DISPLAY:-} ]]
}

# Becomes $java, running $jar with these arguments. SKEWER_OPTS has the last word.
exec_skewer() {
    local own
    if opens_window "$@"; then
        java_options+=("@$lib/window.options")
        use_archive window
    else
        java_options+=("@$lib/commands.options")
        use_archive commands
    fi
    read -r -a own <<<"${SKEWER_OPTS:-}"
    exec "$java" "${java_options[@]}" ${own[@]+"${own[@]}"} -jar "$jar" "$@"
}
