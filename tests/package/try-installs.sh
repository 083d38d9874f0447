#!/usr/bin/env bash
# Installs the last commit in each way that the manual gives, with the Node and npm on the PATH and with no compiler,
# and has each copy serve. Name some of the ways to try only those. The tarball is packed in the clone.
set -euo pipefail
repository=$(git rev-parse --show-toplevel)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin"
# Git itself needs the last three.
for program in node npm git sh basename sed uname; do ln -s "$(command -v $program)" "$scratch/bin"; done

# `npm run` hands its own package's details down in the environment. A user's shell has none of them.
unset "${!npm_package@}" "${!npm_lifecycle@}" "${!npm_config_local@}" INIT_CWD
bare() { PATH=$scratch/bin "$@"; }

# It must send a page, and store a player.
serves() (
  set -m
  rm -f "$scratch/said"
  bare "$@" --port 0 --json --data "$(mktemp -d "$scratch/data-XXXX")" >"$scratch/said" &
  trap 'kill -- -$!' EXIT
  until address=$(grep -s -m 1 -o 'http://[^"]*' "$scratch/said"); do kill -0 $! && sleep 0.2 || exit; done
  curl -fsSL "${address}play/mines" | grep -i '<script' && curl -fsS "${address}api/players" -d '{"name":"Ann"}'
)

clone() {
  git clone --quiet "$repository" clone && cd clone && bare npm ci --ignore-scripts && serves npm start --
}
tarball() {
  (cd clone && bare npm pack) && bare npm i -g --prefix packed --ignore-scripts ./clone/*.tgz &&
    serves packed/bin/pastimery serve
}
git-global() {
  bare npm pack --allow-git=all "git+file://$repository" && bare npm i -g --prefix global ./*.tgz &&
    serves global/bin/pastimery serve
}
git-project() {
  mkdir project && cd project && echo '{}' >package.json && bare npm i --allow-git=all "git+file://$repository" &&
    serves node_modules/.bin/pastimery serve
}

(($#)) || set -- clone tarball git-global git-project
echo "Node $(node --version), npm $(npm --version)"
for way; do
  (cd "$scratch" && "$way") >"$scratch/log" 2>&1 || { cat "$scratch/log" && echo "✗ $way" && exit 1; }
  echo "✓ $way"
done
