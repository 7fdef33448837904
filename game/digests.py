"""The one hash that dice and ids come from."""

try:
    # The same function as hashlib's, which would also load OpenSSL: 4 ms of the start, and 4 MB.
    from _blake2 import blake2b
except ImportError:
    from hashlib import blake2b


def digest(data: bytes, size: int) -> bytes:
    return blake2b(data, digest_size=size).digest()
