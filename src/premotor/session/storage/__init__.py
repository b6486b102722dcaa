"""Thread stores: folders on this machine, or a PostgreSQL database."""
