# shellcheck shell=sh disable=SC2154
# The sandbox shows its whole environment to the code that it runs, so it has one of its own.

python_packages() {
  case $(uname -s) in
    Linux) echo "$PYTHON_PACKAGES $BUBBLEWRAP_PACKAGE" ;;
    *) echo "$PYTHON_PACKAGES" ;;
  esac
}

python_is_current() {
  [ -x "$home/python/bin/python" ] && is_stamped python "$(python_packages) $home"
}

install_python() {
  say '==> Installing Python and its libraries for the sandbox from conda-forge'
  unstamp python
  # Under root, code runs as another user, who must be able to read it.
  # shellcheck disable=SC2046
  (umask 022 && conda_create "$home/python" --quiet $(python_packages)) ||
    fail 'Python could not be installed, for the reason above.'
  stamp python "$(python_packages) $home"
}

require_python_checks() {
  state="$PYTHON_CHECK_PACKAGES $home"
  if [ -x "$home/python-checks/bin/mypy" ] && is_stamped python-checks "$state"; then return; fi
  say "==> Installing $PYTHON_CHECK_PACKAGES from conda-forge"
  unstamp python-checks
  # shellcheck disable=SC2086
  conda_create "$home/python-checks" --quiet $PYTHON_CHECK_PACKAGES ||
    fail 'ruff and mypy could not be installed, for the reason above.'
  stamp python-checks "$state"
}
