"""All that the three games keep, in one database, behind one `Store`."""
