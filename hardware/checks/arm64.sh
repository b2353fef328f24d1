#!/bin/bash
# Installs the wheel on emulated 64-bit Bookworm (Python 3.11) and Trixie (3.13), and reads a photo on each.
# Usage, as root on Debian after `make setup`: hardware/checks/arm64.sh PHOTO [SCRATCH]
# Needs mmdebstrap and qemu-user. A SCRATCH folder keeps the downloaded systems for the next run.
set -euo pipefail

project=$(realpath "$(dirname "$0")/../..")
photo=$(realpath "${1:?name a photo of face-up cards}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
systems=$(realpath "${2:-$work}")
cd "$work"

cards() { grep -o '"card": *"[^"]*"' | cut -d'"' -f4 | sort | xargs; }

"$project/.venv/bin/pip" wheel --quiet --no-deps "$project"
wanted=$("$project/.venv/bin/doorcard" read --json "$photo" | cards) || {
    echo "no card is read in $photo, so there is nothing to compare" >&2
    exit 2
}

for release in bookworm trixie; do
    root=$systems/$release
    if [[ ! -d $root ]]; then
        mmdebstrap --quiet --mode=root --variant=extract --arch=arm64 \
            --include=python3,python3-venv,libstdc++6,libgomp1,zlib1g "$release" "$root"
        [[ -e $root/lib ]] || ln -s usr/lib "$root/lib"
    fi
    # The Pi 4's processor. An emulated program cannot start another, so the venv borrows the system's pip.
    arm=(qemu-aarch64 -cpu cortex-a72 -L "$root")
    python=("${arm[@]}" "$work/$release-venv/bin/python")
    "${arm[@]}" "$root/usr/bin/python3" -m venv --without-pip "$release-venv"
    pip=("$root"/usr/share/python-wheels/pip-*.whl)
    "${python[@]}" "${pip[0]}/pip" install --quiet --no-compile --only-binary :all: doorcard-*.whl
    got=$("${python[@]}" "$release-venv/bin/doorcard" read --json "$photo" | cards)
    echo "$release, $("${python[@]}" -c 'import os, sys; print(os.uname().machine, sys.version.split()[0])'): $got"
    if [[ $got != "$wanted" ]]; then
        echo "but this machine reads: $wanted" >&2
        exit 1
    fi
done
