"""Philox4x32-10, from its published definition."""

from typing import Any

WORD = 2**32


def philox(counter: list[Any], key: int) -> list[Any]:
    """Each of the four words, low one first, is a number or an array of uint64."""
    c0, c1, c2, c3 = counter
    k1, k0 = divmod(key, WORD)
    for _ in range(10):
        a_high, a_low = divmod(0xD2511F53 * c0, WORD)
        b_high, b_low = divmod(0xCD9E8D57 * c2, WORD)
        c0, c1, c2, c3 = b_high ^ c1 ^ k0, b_low, a_high ^ c3 ^ k1, a_low
        k0, k1 = (k0 + 0x9E3779B9) % WORD, (k1 + 0xBB67AE85) % WORD
    return [c0, c1, c2, c3]
