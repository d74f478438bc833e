# shellcheck shell=sh disable=SC2154
# Only `up --local-model` needs it. One on the PATH is preferred: it may be built for a GPU.

llama=$home/llama/bin/llama-server

llama_package() {
  # The Linux builds for a GPU bring gigabytes of libraries. On macOS, Metal comes with the system.
  case $(uname -s) in
    Linux) echo "llama.cpp=$LLAMA_VERSION=cpu*" ;;
    *) echo "llama.cpp=$LLAMA_VERSION" ;;
  esac
}

# Prints the path of llama-server, and nothing else to standard output.
require_llama() {
  if have llama-server; then command -v llama-server && return; fi
  if ! [ -x "$llama" ] || ! is_stamped llama "$LLAMA_VERSION $home"; then
    say "==> Installing llama.cpp $LLAMA_VERSION from conda-forge (about 1 GB on disk)"
    unstamp llama
    conda_create "$home/llama" --quiet "$(llama_package)" >&2 ||
      fail 'llama.cpp could not be installed, for the reason above. Or put llama-server on your PATH.'
    stamp llama "$LLAMA_VERSION $home"
  fi
  echo "$llama"
}
