#!/usr/bin/env bash
# Builds the libraries that the Windows program needs, from Debian's source packages, into CACHE/prefix.
# Each is built again only when its recipe here changes, and an interrupted build goes on where it stopped.
#
#   libraries.sh CACHE [LIBRARY…]
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=$1
prefix=$cache/prefix
export PORTALSCOPE_WINDOWS_PREFIX=$prefix

# apt with lists of our own, so that the system needs no deb-src lines and is left as it is.
source_apt() {
    apt-get -qq -o Dir::Etc::sourcelist="$cache/apt/sources.list" -o Dir::Etc::sourceparts="$cache/apt/parts" \
        -o Dir::State::lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# unpack PACKAGE [RELEASE]: a source package, with Debian's patches, as CACHE/sources/PACKAGE. It is of the system's
# own release, unless another is named.
unpack() {
    local package=$1 folder=$cache/sources/$1
    [[ ! -d $folder ]] || return 0
    mkdir -p "$cache"/apt/{parts,lists/partial} "$cache/archives" "$cache/sources"
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' \
        'Identifier: Packages' | sort -u >"$cache/apt/sources.list"
    if [[ -n ${2:-} ]]; then # from the mirror that has the system's release
        sed -i -n "s/ $(. /etc/os-release && echo "$VERSION_CODENAME") main$/ $2 main/p" "$cache/apt/sources.list"
    fi
    source_apt update
    (cd "$cache/archives" && source_apt source --download-only "$package")
    rm -rf "$folder.part"
    dpkg-source --no-check -q -x "$(printf '%s\n' "$cache/archives/$package"_*.dsc | sort -V | tail -1)" "$folder.part"
    mv "$folder.part" "$folder"
}

# install_with_cmake PACKAGE[/FOLDER] [OPTION…]
install_with_cmake() {
    local package=${1%%/*}
    unpack "$package"
    cmake -S "$cache/sources/$1" -B "$cache/builds/$package" -G Ninja --toolchain "$here/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" --log-level=WARNING -Wno-dev "${@:2}"
    cmake --build "$cache/builds/$package" --parallel "$(nproc)"
    cmake --install "$cache/builds/$package" --strip >/dev/null
}

build_qt() {
    # Debian's source lacks the header for tablets. The rest is left out because it is unused and slow to build.
    local without=(tabletevent sql dbus printsupport xml concurrent vulkan pkg_config system_zlib direct2d1_1
        style_windowsvista graphicsview mdiarea wizard calendarwidget lcdnumber fontdialog pdf textodfwriter gif ico
        tuiotouch networklistmanager vnc)
    local options=("${without[@]/#/-DFEATURE_}")
    # The compiler of regular expressions keeps a thread_local, which MinGW frees before it destroys it (GCC bug 80816).
    install_with_cmake qt6-base -DINPUT_opengl=dynamic -DQT_BUILD_TESTS=OFF -DQT_BUILD_EXAMPLES=OFF \
        -DCMAKE_C_FLAGS=-DPCRE2_DISABLE_JIT "${options[@]/%/=OFF}"
}

build_fmt() { install_with_cmake fmtlib -DFMT_DOC=OFF -DFMT_TEST=OFF; }

build_squish() { install_with_cmake libsquish -DBUILD_SQUISH_WITH_OPENMP=OFF; }

build_mpg123() { install_with_cmake mpg123/ports/cmake -DBUILD_SHARED_LIBS=ON -DBUILD_LIBOUT123=OFF; }

# Debian 13's, since Debian 12's is from 2018 and does not follow a change of Windows' sound device.
build_openal() {
    unpack openal-soft trixie
    install_with_cmake openal-soft -DALSOFT_UTILS=OFF -DALSOFT_EXAMPLES=OFF -DALSOFT_EAX=OFF \
        -DALSOFT_EMBED_HRTF_DATA=OFF -DALSOFT_UPDATE_BUILD_VERSION=OFF
}

build_keychain() {
    unpack qtkeychain trixie
    sed -i 's| /utf-8 | |' "$cache/sources/qtkeychain/qtkeychain/CMakeLists.txt" # an option of Microsoft's compiler
    install_with_cmake qtkeychain -DBUILD_WITH_QT6=ON -DBUILD_TRANSLATIONS=OFF -DBUILD_TESTING=OFF
}

# Libraries that are only headers come from the system. The compiler must not see the rest of /usr/include.
build_headers() {
    mkdir -p "$prefix/include" "$prefix/share/cmake/glm"
    cp -r /usr/include/{glm,nlohmann,tiny_gltf.h,stb/stb_image.h,stb/stb_image_write.h} "$prefix/include"
    cp /usr/share/cmake/glm/* "$prefix/share/cmake/glm"
}

libraries=("${@:2}")
((${#libraries[@]})) || libraries=(headers fmt squish mpg123 openal qt keychain)
for library in "${libraries[@]}"; do
    stamp=$prefix/stamps/$library
    recipe=$(declare -f "build_$library" | cksum)
    [[ ! -f $stamp || $(<"$stamp") != "$recipe" ]] || continue
    echo "Building $library for Windows" >&2
    "build_$library" >&2
    mkdir -p "$prefix/stamps"
    echo "$recipe" >"$stamp"
done
