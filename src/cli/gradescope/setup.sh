#!/usr/bin/env bash
# Gradescope runs this once. The autograder needs Node 26, and holds everything else itself.
set -euo pipefail

if node -e 'process.exit(parseInt(process.versions.node) >= 26 ? 0 : 1)' 2>/dev/null; then exit 0; fi

apt-get update
apt-get install --yes ca-certificates curl libatomic1
case "$(uname -m)" in aarch64) machine=arm64 ;; *) machine=x64 ;; esac
release=https://nodejs.org/dist/latest-v26.x
cd "$(mktemp -d)"
curl -fsSL --retry 3 "$release/SHASUMS256.txt" | grep "linux-$machine.tar.gz\$" > checksum
archive=$(awk '{ print $2 }' checksum)
curl -fsSL --retry 3 -O "$release/$archive"
sha256sum --check checksum
tar -xzf "$archive" -C /usr/local --strip-components=1
/usr/local/bin/node --version
