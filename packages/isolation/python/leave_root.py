"""leave_root.py UID GID PATH... -- COMMAND...: becomes that user, and then the command.

The paths may lie under a folder that only root can enter, such as /root. In a mount namespace of
its own, this covers each such folder with an empty one that holds only those paths.
"""

import os
import stat
import sys

from capstan_jail import libc

MS_BIND, MS_REC, MS_SLAVE = 1 << 12, 1 << 14, 1 << 19


def first_closed_ancestor(path: str) -> str | None:
    folder = "/"
    for name in path.split("/")[1:-1]:
        folder = os.path.join(folder, name)
        if not os.stat(folder).st_mode & stat.S_IXOTH:
            return folder
    return None


def mount(source: str, target: str, kind: bytes | None, flags: int) -> None:
    libc.call("mount", os.fsencode(source), os.fsencode(target), kind, flags, None)


def uncover(paths: list[str]) -> None:
    closed = {path: folder for path in paths if (folder := first_closed_ancestor(path))}
    if not closed:
        return
    try:
        if sys.platform != "linux":
            raise OSError("this system has no mount namespaces")
        os.unshare(os.CLONE_NEWNS)
        mount("none", "/", None, MS_REC | MS_SLAVE)
    except OSError as error:
        sys.exit(
            f"Code runs as an unprivileged user, who cannot enter {min(closed.values())}, and "
            f"mounting is not possible ({error}). Run Capstan as an ordinary user."
        )
    handles = {path: os.open(path, os.O_PATH) for path in sorted(closed)}
    for folder in set(closed.values()):
        mount("tmpfs", folder, b"tmpfs", 0)
        os.chmod(folder, 0o755)
    for path, handle in handles.items():
        os.makedirs(path, exist_ok=True)
        mount(f"/proc/self/fd/{handle}", path, None, MS_BIND | MS_REC)


def main(uid: str, gid: str, *rest: str) -> None:
    divider = rest.index("--")
    command = rest[divider + 1 :]
    os.umask(0o022)
    uncover(list(rest[:divider]))
    os.setgroups([])
    os.setgid(int(gid))
    os.setuid(int(uid))
    os.execv(command[0], command)


if __name__ == "__main__":
    main(*sys.argv[1:])
