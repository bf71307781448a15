# shellcheck shell=bash
# shellcheck disable=SC2034 # The scripts that source this use them.
# The names and helpers that the scripts in this folder share.

NAME=hangman-kiosk
DATA=/var/lib/$NAME
DEFAULTS=/etc/default/$NAME
ROTATION=HANGMAN_KIOSK_ROTATION
# The clearer voice. It is in Debian's non-free, which not every system's apt offers.
PICO=libttspico-utils

# Where `make install` puts things. The package's places are in debian/install.
PREFIX=/opt/$NAME
CURRENT=$PREFIX/current
COMMAND=/usr/local/bin/$NAME
UNITS=/etc/systemd/system
RULES=/etc/udev/rules.d
SYSCTL=/etc/sysctl.d

fail() {
  echo "$*" >&2
  exit 1
}

need_root() {
  ((EUID == 0)) || fail "This needs root. Run: sudo make $1"
}

refuse_if_packaged() {
  [[ ! -e /usr/lib/$NAME/set-up.sh ]] ||
    fail "The kiosk was installed as a package. To take that off and keep the data, run:" \
      "sudo apt remove $NAME"
}

# False in a chroot, such as an image being prepared.
is_booted() {
  [[ -d /run/systemd/system ]] && ! systemd-detect-virt --quiet --chroot
}

reload_system() {
  is_booted || return 0
  systemctl daemon-reload
  udevadm control --reload
}

# Replaces a file in one step, so that a power cut leaves the old one or the new.
put() {
  cat >"$1.new"
  sync "$1.new"
  mv "$1.new" "$1"
}

units_in() {
  compgen -G "$1/$NAME*.service" || true
  compgen -G "$1/$NAME*.path" || true
}

# What `make install` has copied into /etc.
system_files() {
  units_in $UNITS
  compgen -G "$RULES/*-$NAME.rules" || true
  compgen -G "$SYSCTL/*-$NAME.conf" || true
}

remove_system_files() {
  system_files | xargs rm -f $COMMAND
}
