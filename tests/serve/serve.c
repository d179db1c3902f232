/* The arcade's own server on a free loopback port, reached by the real `ssh`. */
#include "support/check.h"
#include "support/hosts.h"
#include "support/player.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

SUITE(serve);

static struct player *visit(struct host host, const char *key, const char *user,
                            const char *command)
{
    return player_start((struct player_setup){0},
                        SSH(host, key, "-t", "-l", user, "--", "127.0.0.1", command));
}

static const struct outcome *ask(struct host host, const char *command)
{
    return sandbox_run(SSH(host, "asker", "--", "127.0.0.1", command));
}

static void quit(struct player *player)
{
    assert_is(player_quits(player), 0);
    cr_assert_null(player_finds_left_behind(player));
    player_free(player);
}

static struct player *walk_to_the_wall(struct host host, const char *name)
{
    struct player *player = visit(host, name, name, "girders --probes");
    cr_assert(player_waits_for(player, "on-ground") && player_holds_for(player, KEY_LEFT, "x=4 "));
    return player;
}

static void resume_at_the_wall(struct host host, const char *name)
{
    struct player *player = visit(host, name, "anyone", "resume --probes");
    cr_assert(player_waits_for(player, "PAUSED") && player_waits_for(player, "x=4 "));
    quit(player);
}

Test(serve, a_name_is_offered_or_taken_and_a_key_is_known_again)
{
    struct host host = hosts_serve(NULL);
    struct player *player = visit(host, "ada", "Ada", NULL);
    cr_assert(player_waits_for(player, "Your name") && player_waits_for(player, "Ada"));
    player_type(player, "\r");
    cr_assert(player_waits_for(player, "> Girders"));

    struct player *other = visit(host, "none", "ADA", "hills --seed 7");
    cr_assert(player_waits_for(other, "ticket"));
    player_free(other);
    other = visit(host, "none", "bea", "hills --seed 7");
    cr_assert(player_waits_for(other, "FUEL") && player_waits_for(player, "Watch bea"));
    cr_assert(player_holds_for(other, KEY_RIGHT, "GAME OVER"));
    assert_is(player_quits(other), 0);
    cr_assert(player_sees(other, "To come back as bea, give the ticket"));
    player_free(other);
    quit(player);

    player = visit(host, "ada", "whoever", NULL);
    cr_assert(player_waits_for(player, "> Girders"));
    quit(player);
    assert_has(ask(host, "scores")->out, "bea");
    cr_assert(hosts_log_gets("left: Ada", 2) && hosts_log_gets("arrived: bea, with no key", 1));
    assert_is(hosts_stop(host), 0);
}

Test(serve, a_run_outlives_a_dropped_link_and_the_server)
{
    struct host host = hosts_serve(NULL);
    player_free(walk_to_the_wall(host, "ada"));
    cr_assert(hosts_log_gets("left: ada", 1));
    resume_at_the_wall(host, "ada");

    struct player *player = walk_to_the_wall(host, "bea");
    struct buffer key = sandbox_read("arcade/host_key");
    kill(host.pid, SIGTERM);
    assert_is(player_waits_for_exit(player), 0);
    cr_assert(player_sees(player, "is closing"));
    cr_assert_null(player_finds_left_behind(player));
    player_free(player);
    assert_is(hosts_stop(host), 0);

    host = hosts_serve(NULL);
    resume_at_the_wall(host, "bea");
    struct buffer again = sandbox_read("arcade/host_key");
    struct stat status;
    cr_assert_str_eq((const char *)again.bytes, (const char *)key.bytes);
    cr_assert(stat("arcade/host_key", &status) == 0 && (status.st_mode & 077) == 0);
    const char *print =
        strstr(sandbox_run(WORDS("ssh-keygen", "-lf", "known_hosts"))->out, "SHA256");
    cr_assert(hosts_log_gets(sandbox_format("%.50s", print), 1));
    buffer_free(&key);
    buffer_free(&again);
    hosts_stop(host);
}

Test(serve, a_crash_takes_one_guest_only)
{
    struct host host = hosts_serve(NULL);
    struct player *first = walk_to_the_wall(host, "ada");
    struct buffer child =
        sandbox_read(sandbox_format("/proc/%d/task/%d/children", host.pid, host.pid));
    struct player *second = walk_to_the_wall(host, "bea");
    pid_t pid = (pid_t)strtol((const char *)child.bytes, NULL, 10);
    cr_assert(pid > 0 && kill(pid, SIGKILL) == 0);
    assert_is(player_waits_for_exit(first), 255);
    cr_assert(hosts_log_gets("its process ended with: Killed", 1));
    player_type(second, "p");
    cr_assert(player_waits_for(second, "PAUSED"));
    quit(second);
    player_free(first);
    buffer_free(&child);
    assert_is(hosts_stop(host), 0);
}

Test(serve, nothing_that_a_guest_sends_names_a_file_or_starts_a_program)
{
    static const char *const commands[] = {"touch made",
                                           "hills; touch made",
                                           "hills $(touch made)",
                                           "new girders made.png",
                                           "hills --record made",
                                           "hills --rec=made",
                                           "girders ../mine.png",
                                           "demo girders ../mine.png",
                                           "check ../mine.png",
                                           "replay",
                                           "stages",
                                           "players",
                                           "scores remove a b",
                                           "scores --all",
                                           "serve made",
                                           "--host made",
                                           "--name bea hills",
                                           "--idle 9999 hills",
                                           "--cpu 100 hills",
                                           "--keep 1 hills",
                                           "girders --watch",
                                           "scp -t made"};
    struct host host = hosts_serve(NULL);
    assert_is(TUMBLEDOWN("new", "girders", "mine.png")->status, 0);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const struct outcome *outcome = ask(host, commands[i]);
        cr_assert(outcome->status == 2 && outcome->err[0] && !outcome->out[0] &&
                      !strstr(outcome->err, sandbox_enter()),
                  "%s: %d %s", commands[i], outcome->status, outcome->err);
    }
    assert_has(ask(host, "hills")->err, "ssh -t");
    cr_assert(strstr(ask(host, "help")->out, "race [ROOM]") &&
              !strstr(ask(host, "help")->out, "FILE"));
    assert_has(sandbox_run(SSH(host, "asker", "-s", "127.0.0.1", "sftp"))->err, "failed");
    assert_has(sandbox_run(
                   SSH(host, "asker", "-W", sandbox_format("127.0.0.1:%s", host.port), "127.0.0.1"))
                   ->err,
               "forwarding failed");
    assert_is(sandbox_run(SSH(host, "asker", "-oExitOnForwardFailure=yes", "-NR",
                              sandbox_format("0:127.0.0.1:%s", host.port), "127.0.0.1"))
                  ->status,
              255);
    ask(host, "\033[2J\nforged");
    cr_assert(hosts_log_gets("refused: a subsystem", 1) &&
              hosts_log_gets("refused: forwarding", 2));
    hosts_stop(host);
    struct buffer log = sandbox_read("log");
    cr_assert(!strchr((const char *)log.bytes, '\033') &&
              !strstr((const char *)log.bytes, "\nforged"));
    buffer_free(&log);
    assert_is(sandbox_count_files("made*") + sandbox_count_files("arcade/made*"), 0);
}

Test(serve, a_guest_past_a_limit_is_told_which)
{
    static const char *const limits[][2] = {{"--guests=1", "is full"},
                                            {"--per-address=1", "from one address"}};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        struct host host = hosts_serve(WORDS(limits[i][0]));
        struct player *player = visit(host, "ada", "ada", "hills");
        cr_assert(player_waits_for(player, "FUEL"));
        assert_has(ask(host, "scores")->err, limits[i][1]);
        cr_assert(hosts_log_gets(limits[i][1], 1));
        quit(player);
        hosts_stop(host);
    }
}

Test(serve, one_who_never_logs_in_is_let_go)
{
    struct host host = hosts_serve(WORDS("--login=1"));
    int socket = hosts_connect(host.port);
    cr_assert(hosts_log_gets("logging in took more than 1 second", 1));
    for (char bytes[512]; read(socket, bytes, sizeof bytes) > 0;)
        continue;
    close(socket);
    hosts_stop(host);
}

Test(serve, a_huge_window_is_cropped_and_a_flood_ends_the_visit_here_and_with_host)
{
    struct host host = hosts_serve(WORDS("--window=90x30", "--input=100"));
    struct player_setup setup = {.columns = 300, .rows = 100};
    for (int is_served = 0; is_served < 2; is_served++) {
        struct player *player = player_start(
            setup, is_served ? SSH(host, "ada", "-t", "-l", "ada", "127.0.0.1", "hills")
                             : WORDS(sandbox_program(), "--host=arcade", "--name=bea", "--cpu=100",
                                     "--window=90x30", "--input=100", "hills"));
        cr_assert(player_waits_for(player, "at most 90x30"));
        cr_assert(player_holds_for(player, sandbox_format("%0200d", 0), "bytes of keys a second"));
        assert_is(player_waits_for_exit(player), 0);
        player_free(player);
    }
    hosts_stop(host);
}

Test(serve, a_run_is_watched_live)
{
    struct host host = hosts_serve(NULL);
    struct player *driver = visit(host, "ada", "ada", "hills --seed=7");
    cr_assert(player_waits_for(driver, "FUEL"));
    struct player *watcher = visit(host, "none", "nobody", "watch bea");
    cr_assert(player_waits_for_exit(watcher) == 1 && player_sees(watcher, "nobody called bea"));
    player_free(watcher);
    watcher = visit(host, "none", "nobody", "watch ADA");
    cr_assert(player_waits_for(watcher, "ada is about to start"));
    cr_assert(player_holds_for_points(driver, KEY_RIGHT));
    cr_assert(player_holds_for_points(watcher, NULL));
    quit(driver);
    cr_assert(player_waits_for(watcher, "ada has left"));
    quit(watcher);
    hosts_stop(host);
}

Test(serve, two_guests_race_in_a_room_while_a_third_watches)
{
    struct host host = hosts_serve(NULL);
    struct player *ada = visit(host, "ada", "ada", "race 'the den'");
    struct player *bea = visit(host, "none", "bea", "race the den");
    cr_assert(player_waits_for(ada, "bea") && player_waits_for(bea, "ada"));
    struct player *watcher = visit(host, "none", "nobody", "watch ada");
    cr_assert(player_waits_for(watcher, "bea"));
    player_type(ada, "\r");
    player_type(bea, "\r");
    cr_assert(player_waits_for(ada, "READY") && player_waits_for(bea, "READY"));
    cr_assert(player_waits_for_no(ada, "READY") && player_waits_for(ada, " bea"));
    cr_assert(player_holds_for(ada, KEY_RIGHT, "0:02."));
    cr_assert(player_waits_for(watcher, "WATCHING ada") && player_waits_for(watcher, "(auto"));
    player_free(bea);
    cr_assert(player_waits_for(ada, "bea left"));
    cr_assert(!strstr((const char *)ada->seen.bytes, "127.0.0.1"));
    quit(watcher);
    quit(ada);
    hosts_stop(host);
}

Test(serve, a_server_that_cannot_start_says_why)
{
    char port[8];
    int taken = hosts_listen(port);
    assert_has(TUMBLEDOWN("serve", "arcade", "--listen", port)->err, "choose another port");
    close(taken);
    assert_has(TUMBLEDOWN("serve", "arcade", "--listen=0", "--user=no such")->err,
               "no user called");
    if (geteuid() == 0)
        assert_has(TUMBLEDOWN("serve", "arcade", "--listen=:0")->err, "keeps to loopback");
    sandbox_write_text("arcade/host_key", "mine");
    assert_has(TUMBLEDOWN("serve", "arcade", "--listen=0")->err, "not a private key");
    struct buffer key = sandbox_read("arcade/host_key");
    cr_assert_str_eq((const char *)key.bytes, "mine");
    buffer_free(&key);
}
