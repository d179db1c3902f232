/* Names, keys and tickets on a host. */
#include "base/text.h"
#include "support/ledger.h"
#include "ui/playing.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

SUITE(guests);

static struct error error;

/* `key` may be NULL. */
static struct studio *arrive(const char *key)
{
    struct studio *studio = studio_open(80, 24, WORDS("--host=arcade"));
    studio->context.key = key ? strdup(key) : NULL;
    title_open(studio->session);
    cr_assert(greeting_then(studio->session, (struct wish){0}, &error));
    return studio;
}

/* Returns how long the answer was kept back. */
static micros_t enter(struct studio *studio, const char *text)
{
    for (uint32_t letter = 0; (letter = text_next(&text));)
        studio_press(studio, letter);
    studio_press(studio, SPECIAL_ENTER);
    struct session *session = studio->session;
    struct page *page = session->top;
    micros_t due = page->type->poll ? page->type->poll(page) : CLOCK_NEVER;
    if (due == CLOCK_NEVER)
        return 0;
    micros_t wait = due - session->now;
    assert_has(studio_text(studio), "Checking");
    session->now = due;
    page->type->poll(page);
    return wait;
}

static struct player_record take(const char *name, const char *key)
{
    struct studio *studio = arrive(key);
    enter(studio, name);
    struct player_record player = studio->context.records.player;
    assert_has(studio_text(studio), key ? "> " : player.ticket);
    studio_close(studio);
    return player;
}

static int64_t known_by(const char *key)
{
    struct studio *studio = arrive(key);
    int64_t id = studio->context.records.player.id;
    assert_is(strstr(studio_text(studio), "Your name") == NULL, id != 0);
    studio_close(studio);
    return id;
}

Test(guests, a_name_is_its_first_takers_who_is_known_again_by_key)
{
    struct player_record zoe = take("Zoë", "ssh-ed25519 ONE");
    assert_is(known_by("ssh-ed25519 ONE"), zoe.id);
    struct studio *studio = arrive("ssh-ed25519 TWO");
    enter(studio, " \u3164 ");
    assert_has(studio_text(studio), "A name needs");
    enter(studio, "ＺＯE\u0308");
    assert_has(studio_text(studio), "is taken");
    studio_press(studio, SPECIAL_ESCAPE);
    enter(studio, "Zoe");
    assert_has(studio_text(studio), "Ticket for Zoe");
    studio_close(studio);
    cr_assert(known_by("ssh-ed25519 TWO") != zoe.id && known_by(NULL) == 0);
    struct stat file;
    cr_assert(stat("arcade/records.db", &file) == 0 && (file.st_mode & 077) == 0);
}

Test(guests, a_ticket_lets_them_in_with_no_key_or_adds_one_until_it_is_renewed)
{
    struct player_record ada = take("Ada", NULL);
    for (const char *const *key = (const char *const[]){NULL, "one", "two"}, *const *end = key + 3;
         key < end; key++) {
        char typed[PLAYERS_TICKET_CAPACITY];
        for (int i = 0; i < PLAYERS_TICKET_CAPACITY; i++)
            typed[i] = (char)(ada.ticket[i] == '-'   ? ' '
                              : ada.ticket[i] == '0' ? 'o'
                                                     : text_lower((uint32_t)ada.ticket[i]));
        struct studio *studio = arrive(*key);
        enter(studio, "ada");
        enter(studio, *key ? typed : ada.ticket);
        assert_has(studio_text(studio), "Ticket for Ada");
        studio_close(studio);
    }
    cr_assert(known_by("one") == ada.id && known_by("two") == ada.id);
    struct studio *studio = arrive("two");
    ticket_open(studio->session);
    studio_press(studio, 'n');
    assert_has(studio_text(studio), ada.ticket);
    studio_press(studio, 'n');
    cr_assert_null(strstr(studio_text(studio), ada.ticket));
    studio_close(studio);
    cr_assert(known_by("one") == 0 && known_by("two") == ada.id);
}

Test(guests, wrong_tickets_slow_every_answer_for_that_name_across_connections)
{
    static const int waits_ms[] = {500, 1000, 2000, 4000, 8000, 8000, 8000};
    struct player_record ada = take("Ada", NULL);
    for (int i = 0; i < COUNT_OF(waits_ms); i++) {
        bool is_right = i == COUNT_OF(waits_ms) - 1;
        struct studio *studio = arrive("stranger");
        enter(studio, "Ada");
        assert_is(enter(studio, is_right ? ada.ticket
                                : i % 2  ? "-"
                                         : "00000-00000"),
                  MILLISECONDS(waits_ms[i]));
        assert_has(studio_text(studio), is_right ? "> Girders" : "not its ticket");
        studio_close(studio);
    }
}

Test(guests, the_first_to_take_an_imported_name_gets_its_scores_and_runs)
{
    ledger_copy_old("host", "arcade");
    struct studio *studio = arrive("one");
    enter(studio, "ada");
    assert_has(studio_text(studio), "Unfinished runs: 1");
    studio_close(studio);
    studio = arrive("two");
    enter(studio, "Ada");
    assert_has(studio_text(studio), "is taken");
    studio_close(studio);
}

Test(guests, settings_and_what_was_learnt_of_the_keyboard_are_each_players_own)
{
    take("Ada", "one");
    take("Bea", "two");
    struct studio *studio = arrive("one");
    studio_choose(studio, "Speed: normal");
    for (int i = 0; i < 10; i++) {
        studio->session->now += MILLISECONDS(i == 1 ? 300 : 30);
        session_take_key(studio->session, (struct event){.kind = EVENT_KEY, .key = 'y'}, true);
    }
    studio_close(studio);
    for (int is_ada = 0; is_ada < 2; is_ada++) {
        studio = arrive(is_ada ? "one" : "two");
        assert_has(studio_text(studio), is_ada ? "Speed: relaxed" : "Speed: normal");
        assert_is(studio->session->controls.repeats.delay, is_ada ? MILLISECONDS(300) : 0);
        studio_close(studio);
    }
}

Test(guests, an_operator_lists_renames_releases_and_removes_them)
{
    ledger_copy_old("host", "arcade");
    struct player_record ada = take("Ada", "one");
    assert_has(TUMBLEDOWN("players", "--host=arcade")->out, "\nAda\ttaken\t1\t2\t20");
    assert_has(TUMBLEDOWN("players", "--host=arcade", "rename", "ada", "BEA")->err, "already");
    assert_has(TUMBLEDOWN("players", "--host=arcade", "rename", "ada", " ")->err, "1 to 16");
    assert_has(TUMBLEDOWN("players", "--host=arcade", "remove", "x' OR 1")->err, "no player");
    assert_is(TUMBLEDOWN("players", "--host=arcade", "rename", "ada")->status, 2);
    assert_is(TUMBLEDOWN("players")->status, 2);
    assert_is(TUMBLEDOWN("players", "--host=arcade", "rename", "ada", "Eve")->status, 0);
    assert_is(sandbox_count(TUMBLEDOWN("scores", "--host=arcade", "--all")->out, "\tEve\t"), 2);
    assert_is(known_by("one"), ada.id);
    assert_is(TUMBLEDOWN("players", "--host=arcade", "release", "eve")->status, 0);
    assert_is(known_by("one"), 0);
    struct player_record eve = take("Eve", "two");
    cr_assert(eve.id == ada.id && strcmp(eve.ticket, ada.ticket) != 0);
    assert_is(TUMBLEDOWN("players", "--host=arcade", "remove", "eve")->status, 0);
    struct ledger ledger = ledger_read("arcade");
    cr_assert(ledger.scores == 2 && ledger.unfinished == 1 && known_by("two") == 0);
    assert_is(sandbox_count_files("arcade/replays/*"), 3);
    assert_has(TUMBLEDOWN("scores", "--host=arcade")->out, "\t1\t1140\t山田\t");
    assert_is(TUMBLEDOWN("players", "--host=arcad")->status, 1);
}

static struct player *connect_with(const char *key, const char *command)
{
    sandbox_write_text(key, sandbox_format("password\npublickey ssh-ed25519 %s\n", key));
    return player_start(
        (struct player_setup){.environment = WORDS(sandbox_format("SSH_USER_AUTH=%s", key))},
        WORDS(sandbox_program(), "--host=arcade", "--probes", command));
}

Test(guests, an_owner_takes_over_from_a_stale_connection_and_nobody_else_can)
{
    struct player *stale = connect_with("one", "girders");
    cr_assert(player_waits_for(stale, "Your name"));
    player_type(stale, "\033[200~山田\033[201~\r");
    cr_assert(player_waits_for(stale, "on-ground") && player_holds_for(stale, KEY_LEFT, "x=4 "));
    kill(stale->pid, SIGSTOP);

    struct player *other = connect_with("two", "resume");
    cr_assert(player_waits_for(other, "Your name"));
    player_type(other, "Bea\r");
    cr_assert(player_waits_for(other, "no unfinished run"));
    quit_cleanly(other);

    struct player *owner = connect_with("one", NULL);
    cr_assert(player_waits_for(owner, "> Resume your run here") &&
              player_waits_for(owner, "山 田"));
    player_type(owner, "\r");
    cr_assert(player_waits_for(owner, "PAUSED") && player_waits_for(owner, "x=4 "));
    assert_is(player_waits_for_exit(stale), 0);
    cr_assert(player_sees(stale, "resumed somewhere else"));
    player_free(stale);
    player_type(owner, "r");
    quit_cleanly(owner);
    struct ledger ledger = ledger_read("arcade");
    cr_assert(ledger.scores == 1 && ledger.unfinished == 0);
}

Test(guests, a_keyless_guest_comes_back_by_ticket_and_is_let_go_once_removed)
{
    struct player_record ada = take("Ada", NULL);
    struct player *player = PLAY("--host=arcade", "hills");
    cr_assert(player_waits_for(player, "Your name"));
    player_type(player, sandbox_format("ada\r%s\r", ada.ticket));
    cr_assert(player_waits_for(player, "FUEL") && player_holds_for(player, " ", "SCORE 1"));
    assert_is(TUMBLEDOWN("players", "--host=arcade", "remove", "Ada")->status, 0);
    player_type(player, "r");
    assert_is(player_waits_for_exit(player), 0);
    cr_assert(player_sees(player, "has removed your name") && !player_sees(player, "ticket"));
    player_free(player);
    assert_is(sandbox_count_files("arcade/replays/*") + sandbox_count_files("arcade/playing/*"), 0);
}

Test(guests, a_command_run_by_root_leaves_the_folder_its_owners)
{
    struct stat file;
    uid_t owner = geteuid() == 0 ? 65534 : geteuid();
    ledger_copy_old("host", "arcade");
    cr_assert(chmod(".", 0755) == 0);
    sandbox_run(WORDS("chown", "-R", sandbox_format("%d", (int)owner), "arcade"));
    assert_has(TUMBLEDOWN("scores", "--host=arcade")->out, "Ada");
    cr_assert(stat("arcade/records.db", &file) == 0 && file.st_uid == owner);
}
