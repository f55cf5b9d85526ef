"""Socket.IO and HTTP. A command goes from `sockets` to `service`, and from there to the table."""
