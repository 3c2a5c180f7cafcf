"""Fonts, prepared geometry, pdfium and ReportLab's settings belong to the whole process, so threads take turns."""

import threading

ONE_AT_A_TIME = threading.RLock()
