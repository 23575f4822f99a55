# Shared by the scripts in bin: finds the JDK, and installs what the system lacks. The caller sets $root.

say() { printf 'skewer: %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
is_linux() { [[ $OSTYPE == linux* ]]; }
has_display() { ! is_linux || [[ -n ${DISPLAY:-} ]]; }

# Sets $java. Homebrew keeps its JDK off the path, where macOS has only stubs; its Maven builds with that JDK too.
find_java() {
    local keg
    if [[ -z ${JAVA_HOME:-} ]] && have brew && { ! is_linux || ! have javac; } && keg=$(brew --prefix openjdk 2>/dev/null); then
        is_linux && keg+=/libexec || keg+=/libexec/openjdk.jdk/Contents/Home
        if [[ -x $keg/bin/javac ]]; then export JAVA_HOME=$keg; fi
    fi
    java=${JAVA_HOME:+$JAVA_HOME/bin/}java
}
find_java

# A system with no library cache to ask gets the benefit of the doubt.
has_library() {
    [[ -n ${library_cache:-} ]] || library_cache=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || return 0
    [[ $library_cache == *"$1"* ]]
}

# Succeeds if the need named $1 is met.
is_met() {
    case $1 in
    jdk)
        local version
        version=$("${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version 2>&1) || return 1
        [[ $version =~ javac\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 17))
        ;;
    maven) have mvn ;;
    gtk) ! is_linux || { has_library libgtk-3.so.0 && has_library libXtst.so.6; } ;;
    mesa) ! is_linux || { has_library libGL.so.1 && has_library libXxf86vm.so.1 && has_library libGLX_; } ;;
    fonts) ! is_linux || { have fc-list && [[ -n $(fc-list) ]]; } ;;
    browser) have chromedriver ;;
    xvfb) have xvfb-run && have xauth ;;
    esac
}

# Prints the packages with which the package manager $1 meets the need $2.
packages_for() {
    case $1:$2 in
    apt-get:jdk) echo default-jdk ;;
    apt-get:gtk) echo libgtk-3-0 libxtst6 ;;
    apt-get:mesa) echo libgl1 libglx-mesa0 libgl1-mesa-dri libxxf86vm1 ;;
    apt-get:fonts) echo fontconfig fonts-dejavu-core ;;
    apt-get:xvfb) echo xvfb xauth ;;
    apt-get:browser) echo chromium chromium-driver ;;
    dnf:jdk) echo java-latest-openjdk-devel ;;
    dnf:gtk) echo gtk3 libXtst ;;
    dnf:mesa) echo mesa-libGL mesa-dri-drivers libXxf86vm ;;
    dnf:fonts) echo fontconfig dejavu-sans-fonts ;;
    dnf:xvfb) echo xorg-x11-server-Xvfb xorg-x11-xauth ;;
    dnf:browser) echo chromium chromedriver ;;
    pacman:jdk) echo jdk-openjdk ;;
    pacman:gtk) echo gtk3 libxtst ;;
    pacman:mesa) echo mesa libxxf86vm ;;
    pacman:fonts) echo fontconfig ttf-dejavu ;;
    pacman:xvfb) echo xorg-server-xvfb xorg-xauth ;;
    pacman:browser) echo chromium ;;
    brew:jdk) echo openjdk ;;
    brew:browser) echo google-chrome chromedriver ;;
    *:maven) echo maven ;;
    esac
}

# Prints the one command that meets the needs given, or nothing on a system with no known package manager.
install_command() {
    local manager need packages='' sudo='sudo '
    ((EUID == 0)) && sudo=''
    for manager in apt-get dnf pacman brew ''; do have "$manager" && break; done
    for need; do packages+=" $(packages_for "$manager" "$need")"; done
    case $manager in
    apt-get) echo "${sudo}apt-get update -qq; ${sudo}apt-get install -y -qq --no-install-recommends$packages" ;;
    dnf) echo "${sudo}dnf install -y$packages" ;;
    pacman) echo "${sudo}pacman -S --needed --noconfirm$packages" ;;
    brew) echo "brew install$packages" ;;
    esac
}

agrees_to() {
    local answer
    ((EUID == 0)) && return
    [[ -t 0 && -t 2 ]] && read -r -p "Run '$1' now? [y/N] " answer && [[ $answer == [yY]* ]]
}

# Installs whichever of the needs given are not met, asking first unless run as root. Exits if one stays unmet.
require() {
    local need command missing=()
    for need; do is_met "$need" || missing+=("$need"); done
    ((${#missing[@]})) || return 0
    say "missing: ${missing[*]}"
    command=$(install_command "${missing[@]}")
    if [[ -z $command ]]; then
        say "install these with your system's package manager (the JDK must be 17 or newer), then try again"
        exit 2
    fi
    if ! agrees_to "$command" || ! DEBIAN_FRONTEND=noninteractive bash -c "$command" >&2; then
        say "to install them, run: $command"
        exit 2
    fi
    hash -r
    library_cache=
    find_java
    for need in "${missing[@]}"; do
        is_met "$need" && continue
        say "$need is still missing"
        [[ $need == jdk ]] && say "set JAVA_HOME to a JDK of version 17 or newer"
        exit 2
    done
}

# Runs Maven on the project, with target/$1 as its build folder.
maven_in() {
    local folder=$1
    shift
    mvn -B --no-transfer-progress -Dstyle.color=never -f "$root/pom.xml" "-Dskewer.target=$root/target/$folder" "$@"
}
