"""Freeze, measure, report and deliver: plain, repeatable functions of a config path and months."""
