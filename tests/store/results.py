"""The shortest way to write to the database and to read from it."""

from sixrooms.store.store import Store


def best_results(game):
    with Store().reading() as connection:
        return dict(connection.execute("SELECT level, result FROM bests WHERE game = ?", (game,)))


def record_result(game, level, result):
    with Store().opened() as database, database.writing() as connection:
        connection.execute("REPLACE INTO bests VALUES (?, ?, ?)", (game, level, result))
    return result
