#!/bin/sh
# Starts the packaged app, or says why it cannot start on this system.
folder=$(dirname "$(dirname "$(readlink -f "$0")")")/lib/ballast

glibc=$(getconf GNU_LIBC_VERSION | cut -d ' ' -f 2)
if ! printf '%s\n' @GLIBC_FLOOR@ "$glibc" | sort --version-sort --check=quiet; then
  echo "This package needs glibc @GLIBC_FLOOR@ or later, and this system has $glibc. Install Ballast with npm instead, which works on older systems:" >&2
  echo "  npm install --global ./ballast-@VERSION@.tgz" >&2
  exit 2
fi
[ "$(id -u)" = 0 ] || sh "$folder/check-sandbox.sh" "$folder" || exit
exec "$folder/ballast-desktop" "$@"
