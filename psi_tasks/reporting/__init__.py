"""From results to what people read. Nothing here sees a connection."""

from psi_tasks.reporting.renderer import Letter, Renderer, failure_letter
from psi_tasks.reporting.story import Notice, Story

__all__ = ["Letter", "Notice", "Renderer", "Story", "failure_letter"]
