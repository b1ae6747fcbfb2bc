#!/bin/sh
# check-sandbox.sh FOLDER: fails, and says what to do, where Chromium's sandbox cannot start for the
# Electron in FOLDER. Chromium would abort before any of Ballast's code ran.
helper=$1/chrome-sandbox

# It needs either a helper that runs as root, or user namespaces.
[ -u "$helper" ] && [ "$(stat -c %u "$helper")" = 0 ] && exit 0
command -v unshare > /dev/null || exit 0
# Ubuntu lets a user make the namespace, but not become root in it.
unshare --user --map-root-user true 2> /dev/null && exit 0
# An AppArmor profile may allow it to Electron alone.
grep -rqsF "$1/" /etc/apparmor.d && exit 0

quoted="'$(printf %s "$helper" | sed "s/'/'\\\\''/g")'"
cat >&2 << END
Ballast cannot open its window. This system denies user namespaces, so Chromium's sandbox needs a helper that belongs to root. Run this once, then try again:
  sudo chown root:root $quoted && sudo chmod 4755 $quoted
Or install Ballast's .deb package, which does that for you.
END
exit 2
