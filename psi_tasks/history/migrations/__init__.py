"""Alembic migrations, run on opening a store whose revision is behind."""
