# shellcheck shell=bash
# What the scripts in this folder share. Source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

fail() {
    echo "$*" >&2
    exit 1
}

# packages_for GROUP...: prints those groups' packages, without any that this release lacks.
packages_for() {
    local group package note
    while read -r group package note; do
        if [[ " $* " == *" $group "* ]] && { [[ -z $note ]] || is_available "$package"; }; then
            echo "$package"
        fi
    done <"$root/scripts/packages.txt"
}

is_available() {
    [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) == *Candidate:\ [0-9]* ]]
}

missing_for() {
    local package
    for package in $(packages_for "$@"); do
        if [[ $(dpkg-query --show --showformat='${Status}' "$package" 2>/dev/null) != *' installed'* ]]; then
            echo "$package"
        fi
    done
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# install_missing GROUP...: installs what those groups lack. With no apt, configure() names it.
install_missing() {
    local missing as_root=()
    groups_needed=("$@")
    has_apt || return 0
    mapfile -t missing < <(missing_for "$@")
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        command -v sudo >/dev/null ||
            fail "Packages are missing. As root, run: apt-get update && apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    echo "Installing missing packages: ${missing[*]}"
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq || true
    mapfile -t missing < <(missing_for "$@")
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --quiet \
        --no-install-recommends -o DPkg::Lock::Timeout=120 "${missing[@]}" ||
        fail "Could not install: ${missing[*]}. Install them, then run this again."
}

# The packages of package-lock.json, for the page's tests and lint.
install_node_packages() {
    command -v npm >/dev/null || install_missing node
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
        (cd "$root" && npm ci --no-audit --no-fund --loglevel=error)
}

# configure BUILD_FOLDER [CMAKE_OPTION...]
configure() {
    local build=$1
    shift
    # CMake refuses a cache that was made before the project's folder moved.
    if ! grep -qsFx "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt"; then
        rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles"
    fi
    cmake -S "$root" -B "$build" -G Ninja -DCMAKE_UNITY_BUILD=ON "$@" >/dev/null ||
        fail "Could not set up the build. It needs a C++20 compiler, CMake 3.22 or later, Ninja, and
Qt 6.4 or later with Widgets and Svg. Install your system's equivalents of these Debian packages:
$(packages_for "${groups_needed[@]}" | xargs)"
}

cores() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}
