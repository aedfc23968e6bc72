from tests.databases import any_site, any_url, postgres_url  # noqa: F401
