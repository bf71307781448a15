"""Debian 13 dressed as Raspberry Pi OS Lite, whose own kernel has no drivers for QEMU's devices."""

from tests.boot.disks import DISK_ID

# Lite has the first two lines. The last is for the test itself.
PACKAGES = (
    *("systemd", "systemd-sysv", "udev", "dbus", "kmod", "e2fsprogs", "login", "zstd", "ntfs-3g"),
    *("ca-certificates", "python3", "python3-venv", "openssh-server", "make"),
    *("network-manager", "dnsmasq-base", "iw", "rfkill", "wpasupplicant"),
    *("qemu-guest-agent", "exfatprogs"),
)
# Of the parts of Debian that Lite draws on, those that the game does.
COMPONENTS = "main non-free"
_FSTAB = f"""\
PARTUUID={DISK_ID}-02 / ext4 defaults,noatime 0 1
PARTUUID={DISK_ID}-01 /boot/firmware vfat x-systemd.device-timeout=15min 0 0
"""
# Like the real one, it takes the screen and waits for a keyboard.
_WIZARD = """\
[Service]
Type=oneshot
ExecStart=sh -c 'printf "\\\\033[12;8]Please enter new username: "; read name'
StandardInput=tty
TTYPath=/dev/tty8

[Install]
WantedBy=multi-user.target
"""


def dress(tree):
    """As an owner has it, who has made a user."""
    tree.write("/etc/fstab", _FSTAB)
    tree.write("/etc/hostname", "raspberrypi\n")
    tree.write("/etc/rpi-issue", "A stand-in for Raspberry Pi OS Lite\n")
    (tree / "/boot/firmware").mkdir(exist_ok=True)
    tree.run(
        """useradd --create-home pi; echo pi:raspberry | chpasswd
        systemd-machine-id-setup; systemctl disable ssh"""
    )


def dress_as_published(tree):
    """With the first-boot wizard. It also keeps the secrets that `make image` must not pass on."""
    dress(tree)
    tree.write("/usr/lib/systemd/system/userconfig.service", _WIZARD)
    tree.write("/etc/NetworkManager/system-connections/cafe.nmconnection", "psk=flat white\n")
    tree.run("systemctl enable userconfig; systemctl disable getty@tty1; ls /etc/ssh/ssh_host_*")
