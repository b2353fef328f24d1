#!/bin/bash
# Makes a Raspberry Pi a Doorcard appliance. Safe to run again; that is also how to upgrade.
set -Eeuo pipefail
umask 022

usage() {
    cat <<'END'
Usage: sudo hardware/install.sh [--hotspot | --no-hotspot] [--wheel FILE]
       sudo hardware/install.sh --uninstall [--purge]

  --hotspot      from the next boot, the Pi makes its own Wi-Fi network
  --no-hotspot   from the next boot, it joins your Wi-Fi again
  --wheel FILE   install this wheel instead of the checkout that holds the script
  --uninstall    remove Doorcard, but keep the nights on record
  --purge        with --uninstall: delete the nights on record too

Once Doorcard is installed, --hotspot or --no-hotspot alone only switches the network.
That needs no internet.
END
}

HERE=$(dirname "$(realpath "$0")")
readonly HERE
readonly ROOT=${DOORCARD_ROOT:-} # The tests install under a folder of their own.
readonly PROGRAM=$ROOT/opt/doorcard
readonly DATA=$ROOT/var/lib/doorcard
readonly COMMAND=$ROOT/usr/local/bin/doorcard
readonly UNIT=$ROOT/etc/systemd/system/doorcard.service
readonly UDEV_RULE=$ROOT/etc/udev/rules.d/70-doorcard.rules
readonly POWER_RULE=$ROOT/etc/polkit-1/rules.d/50-doorcard-power.rules
readonly HOTSPOT=$ROOT/etc/NetworkManager/system-connections/doorcard.nmconnection
readonly HOTSPOT_ADDRESS=10.42.0.1
readonly PORT=8350

wheel=
hotspot=keep
uninstalling=false
purging=false

say() { printf '\n== %s\n' "$1"; }

fail() {
    echo "install.sh: $1" >&2
    exit "${2:-1}"
}

read_options() {
    while (($#)); do
        case $1 in
        --hotspot) hotspot=on ;;
        --no-hotspot) hotspot=off ;;
        --uninstall) uninstalling=true ;;
        --purge) purging=true ;;
        --wheel)
            [[ -f ${2:-} ]] || fail "--wheel: no file '${2:-}'" 2
            wheel=$(realpath "$2")
            shift
            ;;
        -h | --help) usage && exit ;;
        *) fail "no such option: $1 (see --help)" 2 ;;
        esac
        shift
    done
    if $purging && ! $uninstalling; then fail "--purge goes with --uninstall" 2; fi
}

check_machine() {
    grep -Eqs '^VERSION_CODENAME=(bookworm|trixie)$' "$ROOT/etc/os-release" ||
        fail "this needs Raspberry Pi OS Bookworm or Trixie"
    grep -qs '^Raspberry Pi' "$ROOT/proc/device-tree/model" || fail "this is not a Raspberry Pi"
    [[ $(dpkg --print-architecture) == arm64 ]] || fail "this needs the 64-bit Raspberry Pi OS"
    if [[ $hotspot == on ]] && ! grep -qs 'cfg80211.ieee80211_regdom=' "$ROOT/boot/firmware/cmdline.txt"; then
        fail "the radio is off until it has a country: sudo raspi-config nonint do_wifi_country NO (or yours)"
    fi
}

install_packages() {
    say "Installing system packages"
    # lgpio must come from apt: pip picks an empty placeholder on Python 3.13.
    # The hotspot's dnsmasq comes now, since it may be wanted later where there is no internet.
    local packages=(curl dnsmasq-base polkitd python3-lgpio python3-venv)
    [[ -n $(type -P rpicam-vid) ]] || packages+=(rpicam-apps-lite)
    apt-get -o DPkg::Lock::Timeout=300 update
    DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -y --no-install-recommends \
        "${packages[@]}"
}

add_user() {
    id doorcard &>/dev/null ||
        useradd --system --user-group --home-dir /var/lib/doorcard --shell /usr/sbin/nologin doorcard
    usermod --append --groups dialout,gpio,video doorcard
}

# Builds beside the version in use, which a failed or interrupted upgrade therefore leaves whole.
build() {
    local source=${wheel:-$(dirname "$HERE")}
    say "Installing Doorcard from $source"
    rm -rf "$1"
    python3 -m venv --system-site-packages "$1"
    # Only lgpio is borrowed from the system, whose other packages apt may change or remove at any time.
    if ! "$1/bin/pip" install --no-cache-dir --prefer-binary --ignore-installed "$source" ||
        ! "$1/bin/doorcard" --help >/dev/null; then
        rm -rf "$1"
        fail "Doorcard could not be installed; what was there before is unchanged"
    fi
    sync
}

install_system_files() {
    install -D -m 755 "$HERE/system/doorcard" "$COMMAND"
    install -D -m 644 "$HERE/system/doorcard.service" "$UNIT"
    install -D -m 644 "$HERE/system/70-doorcard.rules" "$UDEV_RULE"
    install -D -m 644 "$HERE/system/50-doorcard-power.rules" "$POWER_RULE"
    udevadm control --reload
    udevadm trigger --subsystem-match=tty
    systemctl daemon-reload
    systemctl enable doorcard
}

# Any answer will do, since a browser without a link is refused.
start() {
    ln -sfn "$1" "$PROGRAM/next"
    mv -T "$PROGRAM/next" "$PROGRAM/current"
    systemctl restart doorcard &&
        curl --silent --output /dev/null --noproxy '*' --max-time 10 \
            --retry 60 --retry-delay 1 --retry-connrefused "http://127.0.0.1:$PORT/"
}

upgrade() {
    local old new=a
    old=$(readlink "$PROGRAM/current" || true)
    [[ $old != a ]] || new=b
    build "$PROGRAM/$new"
    install_system_files
    say "Starting the service"
    if ! start "$new"; then
        [[ -n $old ]] || fail "the service does not start; see: journalctl -u doorcard"
        start "$old" || true
        fail "the new version does not start, so the old one is back; see: journalctl -u doorcard"
    fi
    [[ -z $old ]] || rm -rf "${PROGRAM:?}/$old"
}

# A Pi that is a hotspot has no internet, so leaving that state must not need any.
only_switching_network() {
    [[ $hotspot != keep && -z $wheel && -e $PROGRAM/current ]]
}

# NetworkManager reads the file at the next boot. Switching now would cut off whoever is logged in by Wi-Fi.
hotspot_on() {
    if [[ ! -e $HOTSPOT ]]; then
        local password profile
        password=$(head -c 1024 /dev/urandom | LC_ALL=C tr -dc 'a-hjkmnp-z2-9')
        profile=$(<"$HERE/system/doorcard.nmconnection")
        install -D -m 600 /dev/null "$HOTSPOT"
        echo "${profile/@PASSWORD@/${password:0:12}}" >"$HOTSPOT"
    fi
    sed -i 's/^autoconnect=false/autoconnect=true/' "$HOTSPOT"
    nmcli radio wifi on # It is off on a Pi that has only been on Ethernet.
}

# The file stays, so that the tablets still know the password next time.
hotspot_off() {
    [[ ! -e $HOTSPOT ]] || sed -i 's/^autoconnect=true/autoconnect=false/' "$HOTSPOT"
}

show_link() {
    local address=()
    if [[ $hotspot == off && -e $HOTSPOT ]]; then
        say "After 'sudo reboot', the Pi joins your Wi-Fi again. 'doorcard link' then shows its link there."
        return
    fi
    if grep -qs '^autoconnect=true' "$HOTSPOT"; then
        say "After 'sudo reboot', join the Wi-Fi network Doorcard. Its password is $(sed -n 's/^psk=//p' "$HOTSPOT")"
        address=(--host "$HOTSPOT_ADDRESS")
    fi
    say "Scan this with the dealer's tablet"
    runuser -u doorcard -- "$PROGRAM/current/bin/doorcard" link --data "$DATA" "${address[@]}"
    echo "'doorcard link' shows it again, and 'doorcard doctor' checks the table."
}

uninstall() {
    [[ ! -e $UNIT ]] || systemctl disable --now doorcard
    rm -rf "$PROGRAM" "$COMMAND" "$UNIT" "$UDEV_RULE" "$POWER_RULE" "$HOTSPOT"
    systemctl daemon-reload
    udevadm control --reload
    if $purging; then
        rm -rf "$DATA"
        if id doorcard &>/dev/null; then userdel doorcard; fi
        echo "Doorcard and its records are gone."
    else
        echo "Doorcard is gone. Its records are still in $DATA."
    fi
}

main() {
    read_options "$@"
    [[ $(id -u) == 0 ]] || fail "run this with sudo"
    cd / # The service's user may not enter the caller's home.
    if $uninstalling; then
        uninstall
        return
    fi
    trap 'fail "that step failed; mend it and run this again"' ERR
    check_machine
    if ! only_switching_network; then
        install_packages
        add_user
        upgrade
    fi
    case $hotspot in
    on) hotspot_on ;;
    off) hotspot_off ;;
    esac
    show_link
}

main "$@"
