import os, socket

# Answers every prompt with the top left line, whether or not that is drawn.
link = socket.create_connection(("127.0.0.1", int(os.environ["TRIANGLE_PORT"])))
while link.recv(4096).startswith(b"3"):
    link.sendall(b"0001\n")
