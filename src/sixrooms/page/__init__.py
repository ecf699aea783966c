"""Six Rooms as one web page: what stands in for the command line and for the user's disk."""
