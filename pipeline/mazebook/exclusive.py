"""Fonts, prepared geometry, PDFium and ReportLab's settings belong to the whole process, so threads take this lock."""

import threading

ONE_AT_A_TIME = threading.RLock()
