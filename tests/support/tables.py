"""The SQL tables that BI tools read."""

from sqlalchemy import NullPool, create_engine

OPTIONS = {"results": [], "bins": ["--bins"], "outcomes": ["--outcomes"]}


def assert_tables_equal_results(site):
    """The tables are read first, so that `results` cannot be what brought them up to date."""
    url = site.settings.get("history", {}).get("url", "sqlite:///history.db")
    with create_engine(url, poolclass=NullPool).connect() as history:
        tables = {
            name: [
                dict(row) for row in history.exec_driver_sql(f"SELECT * FROM psi_current_{name}").mappings()
            ]
            for name in OPTIONS
        }

    def place(record):
        return [str(record.get(name)) for name in ("month", "product", "feature", "outcome", "bin")]

    assert tables["results"] and tables["bins"]
    for name, options in OPTIONS.items():
        assert sorted(tables[name], key=place) == sorted(site.results(*options), key=place)
