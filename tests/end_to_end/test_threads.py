"""The Python functions, called from several threads."""

import sys
from concurrent.futures import ThreadPoolExecutor

from reportlab import rl_config

import mazebook
from support import everything_in


def test_threads_give_the_bytes_of_one_thread_and_leave_reportlab_as_it_was():
    def book(number, folder):
        config = {"title": f"Книга {number}", "seed": number, "cover": True, "batches": [{"size": 9, "count": 6}]}
        return mazebook.build(config, f"{folder}/{number}.pdf")

    settings, interval = dict(vars(rl_config)), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as threads:
            list(threads.map(book, range(8), ["together"] * 8))
    finally:
        sys.setswitchinterval(interval)
    assert vars(rl_config) == settings
    for number in range(8):
        book(number, "alone")
    assert everything_in("together") == everything_in("alone")
