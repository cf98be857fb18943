"""A real remote cache and a real remote executor, on loopback."""

import contextlib
import getpass
import os
import socket
import subprocess
import time
from pathlib import Path

NGINX_CONF = """
daemon off;
user {user};
pid nginx.pid;
events {{}}
http {{
  access_log off;
  client_body_temp_path temp;
  fastcgi_temp_path temp;
  proxy_temp_path temp;
  scgi_temp_path temp;
  uwsgi_temp_path temp;
  server {{
    listen 127.0.0.1:{port};
    root cache;
    dav_methods PUT;
    create_full_put_path on;
    client_max_body_size 0;
    log_not_found off;
  }}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextlib.contextmanager
def serving(command, port, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            while True:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                assert process.poll() is None, f"{command[0]} did not start"
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


@contextlib.contextmanager
def remote_cache(directory):
    """Yields Bazel's flag for nginx with WebDAV."""
    port = free_port()
    (directory / "nginx.conf").write_text(NGINX_CONF.format(user=getpass.getuser(), port=port))
    with serving([os.environ["NGINX"], "-p", directory, "-c", "nginx.conf", "-e", "stderr"], port):
        yield f"--remote_cache=http://127.0.0.1:{port}"


@contextlib.contextmanager
def remote_executor(directory):
    """Yields Bazel's flag for BuildBox. Its actions see the system's libraries and nothing else."""
    port = free_port()
    tools = Path(os.environ["BUILDBOX_DIR"])
    command = [
        tools / "buildbox-casd",
        f"--bind=127.0.0.1:{port}",
        f"--buildbox-run={tools / 'buildbox-run'}",
        "--runner-arg=--staging-mode=copy-or-link",
        *(f"--runner-arg=--bind-mount={path}:{path}" for path in ["/lib", "/lib64"]),
        directory,
    ]
    with serving(command, port, env={"PATH": str(Path(os.environ["BWRAP"]).parent)}):
        yield f"--remote_executor=grpc://127.0.0.1:{port}"
