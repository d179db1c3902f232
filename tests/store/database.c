#include "store/database.h"
#include "support/check.h"

#include <sys/wait.h>
#include <unistd.h>

SUITE(database);

static bool add_row(bool is_local, int number)
{
    struct database database;
    struct error error;
    if (!database_open(&database, (struct database_place){".", is_local}, SECONDS(60), &error))
        return false;
    database_begin(&database);
    database_run(&database, "INSERT INTO old_lines VALUES (?1, 0, 0)", VALUES(NUMBER(number)));
    bool is_added = database_commit(&database, &error);
    database_close(&database);
    return is_added;
}

static void assert_holds(const char *journal, int count)
{
    struct database database;
    struct error error;
    cr_assert(database_open(&database, (struct database_place){".", true}, 0, &error));
    assert_is(database_number(&database, "SELECT count(*) FROM old_lines", NULL), count);
    assert_is(database_number(&database, "SELECT journal_mode = ?1 FROM pragma_journal_mode",
                              VALUES(TEXT(journal))),
              1);
    database_close(&database);
}

Test(database, many_make_it_at_once_and_a_networks_disk_ends_its_log_for_good)
{
    enum { CROWD = 12 };
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < CROWD; i++)
            if (fork() == 0)
                _exit(!add_row(round == 0, round * CROWD + i));
        for (int i = 0, status = 0; i < CROWD; i++)
            cr_assert(wait(&status) > 0 && status == 0);
        assert_holds(round == 0 ? "wal" : "delete", (round + 1) * CROWD);
    }
}

Test(database, a_transaction_in_which_anything_fails_changes_nothing)
{
    struct database database;
    struct error error;
    cr_assert(database_open(&database, (struct database_place){".", true}, 0, &error));
    database_begin(&database);
    for (const char *const *line = WORDS("a", "a", "b"); *line; line++)
        database_run(&database, "INSERT INTO old_lines VALUES (?1, 0, 0)", VALUES(TEXT(*line)));
    cr_assert_not(database_commit(&database, &error));
    assert_has(error.message, "records.db: UNIQUE");
    database_close(&database);
    assert_holds("wal", 0);
}
