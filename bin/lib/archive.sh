# Class archives, which spare the JVM from reading and verifying classes at each start. Commands have one and the window has
# another. An archive holds for one JVM and one jar at one path, so it is made where Skewer runs. The caller sets $java, $jar,
# $archives (a folder) and $sample (a scene). Whatever fails here, Skewer starts as it would with no archive, and says nothing.

# Prints a number that changes with the JVM or the jar.
archive_key() {
    local key
    key=$(LC_ALL=C TZ=UTC ls -lLn "$(command -v "$java")" "$jar" 2>/dev/null | cksum) || true
    echo "${key%% *}"
}

# Makes the archive $1 of the classes that the list $2 names. The JVM would crash on half an archive, hence the renaming.
dump_archive() {
    "$java" "${java_options[@]}" -Xshare:dump "-XX:SharedClassListFile=$2" "-XX:SharedArchiveFile=$2.new" -cp "$jar" &&
        mv -f "$2.new" "$1"
}

# Makes the commands' archive $1 from a few real commands.
archive_commands() {
    local list=$1.$$
    record() {
        "$java" "${java_options[@]}" "-XX:DumpLoadedClassList=$list.one" -jar "$jar" "$@" >/dev/null || true
        cat "$list.one"
    }
    # Newer JDKs number the classes of a list, and two lists would clash.
    {
        record pick "$sample" --viewport 8x6 --pixel 4,3 --json
        record info "$sample"
        record check "$sample"
        record plan "$sample" --out "$list.pdf"
        record parts "$sample" --out "$list.xlsx"
        record info "$list.xlsx"
        record convert "$sample" "$list.ifc"
        record info "$list.ifc"
    } |
        awk '{ sub(/ id: [0-9]+$/, "") } !seen[$0]++' >"$list"
    dump_archive "$1" "$list"
    rm -f "$list" "$list".{one,new,pdf,xlsx,ifc}
}

# Makes the window's archive $1 from the list $2 that this process is writing, once it has ended or has run for a while.
archive_window() {
    local second
    for ((second = 0; second < 30; second++)); do
        kill -0 $$ && sleep 1 || break
    done
    # A run that drew no 3D view has too little to teach; the next one tries again. The last line may be unfinished.
    if grep -q NGTriangleMesh "$2"; then
        sed '$d' "$2" >"$2.whole"
        dump_archive "$1" "$2.whole"
    else
        rm -f "$1.tried"
    fi
    rm -f "$2" "$2.whole" "$2.whole.new"
}

# Succeeds for the one launcher that is to make the archive $1. One that could not be made is tried again after ten minutes.
claim_archive() {
    mkdir -p "$archives" &&
        find "$archives" -name '*.jsa.*' -mmin +10 -delete &&
        find "$archives" -name '*.jsa' -mtime +30 -delete &&
        (set -o noclobber && : >"$1.tried")
} 2>/dev/null

# Holds none of the caller's streams, so that a pipe from Skewer ends when Skewer does, and has a process group of its own,
# so that it outlives a Ctrl+C.
in_background() {
    (
        set +e -m
        trap '' HUP
        "$@" &
        renice 10 $!
    ) </dev/null >/dev/null 2>&1
}

# Adds the archive for $1, "commands" or "window", to $java_options. If there is none yet, the next start will have it.
use_archive() {
    local archive
    archive=$archives/$1-$(archive_key).jsa
    if [[ -f $archive ]]; then
        java_options+=("-XX:SharedArchiveFile=$archive")
    elif claim_archive "$archive"; then
        if [[ $1 == window ]]; then
            in_background archive_window "$archive" "$archive.$$"
            java_options+=("-XX:DumpLoadedClassList=$archive.$$")
        else
            in_background archive_commands "$archive"
        fi
    fi
}
