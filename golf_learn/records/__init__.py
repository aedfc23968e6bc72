"""Internal: the database and its migrations. It only stores."""
