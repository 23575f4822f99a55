# How Skewer's JVM starts, in a checkout and once installed.

# Java takes the encoding of file names from the locale, and in a bare one cannot open "Küche.json".
if [[ $OSTYPE == linux* && $(locale charmap 2>/dev/null) == ANSI* ]]; then
    export LC_ALL=C.UTF-8
fi

# Without a session bus, GTK's file dialog cannot store its settings and says so on the console each time.
if [[ $OSTYPE == linux* && -z ${DBUS_SESSION_BUS_ADDRESS:-} ]]; then
    export GSETTINGS_BACKEND=${GSETTINGS_BACKEND:-memory}
fi

java_options=("@${BASH_SOURCE[0]%/*}/java.options")

# Becomes the java command $1, running the jar $2 with the remaining arguments. SKEWER_OPTS has the last word.
exec_skewer() {
    local java=$1 jar=$2 own
    shift 2
    read -r -a own <<<"${SKEWER_OPTS:-}"
    exec "$java" "${java_options[@]}" ${own[@]+"${own[@]}"} -jar "$jar" "$@"
}
