from alembic import context

from psi_tasks.history.schema import VERSION_TABLE

# The caller holds the write lock and the transaction, so a crash leaves the old schema whole.
context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
