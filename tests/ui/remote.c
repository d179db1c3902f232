/* The real program behind a real sshd, on a free loopback port, and inside a real tmux. */
#include "support/check.h"
#include "support/hosts.h"
#include "support/player.h"

#include <pwd.h>
#include <signal.h>
#include <stdio.h>

#include <sys/stat.h>

#include <unistd.h>

SUITE(remote);

Test(remote, plays_through_sshd_and_resumes_after_the_link_drops)
{
    struct host server = hosts_start_sshd("");
    struct player *player = player_start(
        (struct player_setup){0}, SSH(server, "guest_key", "-t", "127.0.0.1",
                                      sandbox_format("'%s' girders --probes", sandbox_program())));
    cr_assert(player_waits_for(player, "on-ground"));
    cr_assert(player_holds_for(player, KEY_LEFT, "x=4 "));
    cr_assert(strstr((const char *)player->seen.bytes, "▄") &&
              strstr((const char *)player->seen.bytes, "\033[5n"));
    player_free(player);
    while (TUMBLEDOWN("replay", "--verify")->status != 0)
        usleep(10000);
    player = player_start((struct player_setup){0},
                          SSH(server, "guest_key", "-t", "127.0.0.1",
                              sandbox_format("'%s' resume --probes", sandbox_program())));
    cr_assert(player_waits_for(player, "PAUSED") && player_waits_for(player, "x=4 "));
    assert_is(player_quits(player), 0);
    cr_assert_null(player_finds_left_behind(player));
    player_free(player);
    hosts_stop(server);
}

/* The block in docs/hosting.md, for this user, program and folder. */
static const char *hosting_recipe(void)
{
    static char recipe[2048];
    struct buffer page = sandbox_read(sandbox_source("docs/hosting.md"));
    char *start = strstr((char *)page.bytes, "Match User play\n");
    char *program =
        start ? strstr(start, "/usr/local/bin/tumbledown --host /var/lib/tumbledown\n") : NULL;
    cr_assert(program);
    char *first_line_end = strchr(start, '\n');
    char *rest = strchr(program, '\n');
    snprintf(recipe, sizeof recipe, "Match User %s%.*s'%s' --host %s/arcade%.*s",
             getpwuid(geteuid())->pw_name, (int)(program - first_line_end), first_line_end,
             sandbox_program(), sandbox_enter(), (int)(strstr(rest, "```") - rest), rest);
    buffer_free(&page);
    return recipe;
}

/* `typed` is NULL for a guest whose key is known. */
static struct player *arrive(struct host server, const char *typed, const char *command)
{
    struct player *player = player_start((struct player_setup){0},
                                         SSH(server, "guest_key", "-t", "127.0.0.1", command));
    cr_assert(!typed || player_waits_for(player, "Your name"));
    player_type(player, typed ? typed : "");
    cr_assert(player_waits_for(player, "> Girders"));
    return player;
}

Test(remote, the_documented_arcade_gives_guests_the_game_and_nothing_else)
{
    struct host server = hosts_start_sshd(hosting_recipe());
    struct player *player =
        arrive(server, "=quinx\177n\r", sandbox_format("touch %s/escaped", sandbox_enter()));
    player_type(player, "\032jj\r"); /* Ctrl-Z does nothing */
    cr_assert(player_holds_for_points(player, " "));
    player_type(player, "pr");
    assert_is(player_quits(player), 0);
    player_free(player);

    player = arrive(server, NULL, NULL);
    player_type(player, "jjjjj\r");
    cr_assert(player_waits_for(player, "hills daily-") && player_waits_for(player, " =quinn"));
    player_type(player, "\r\r");
    cr_assert(player_waits_for(player, "REPLAY"));
    assert_is(player_quits(player), 0);
    player_free(player);

    assert_has(sandbox_run(SSH(server, "guest_key", "127.0.0.1", "id"))->err, "needs a terminal");
    assert_has(sandbox_run(SSH(server, "none", "127.0.0.1", "id"))->err, "denied (publickey)");
    if (geteuid() == 0) /* or sshd could not become the user who runs AuthorizedKeysCommand */
        assert_has(sandbox_run(SSH(server, "stranger", "127.0.0.1", "id"))->err,
                   "needs a terminal");
    assert_is(sandbox_run(SSH(server, "guest_key", "-s", "127.0.0.1", "sftp"))->status, 1);
    assert_has(sandbox_run(SSH(server, "guest_key", "-W",
                               sandbox_format("127.0.0.1:%s", server.port), "127.0.0.1"))
                   ->err,
               "forwarding failed");
    hosts_stop(server);
    cr_assert(access("escaped", F_OK) != 0 && access("tumbledown", F_OK) != 0);
    assert_is(sandbox_count_files("arcade/replays/*.replay"), 1);
}

Test(remote, an_idle_guest_is_let_go)
{
    struct player *player = PLAY("--host", "arcade", "--idle", "1");
    assert_is(player_waits_for_exit(player), 0);
    cr_assert(player_sees(player, "no key for 1 second"));
    cr_assert_null(player_finds_left_behind(player));
    player_free(player);
}

#define TMUX(...) WORDS("tmux", "-u", "-S", "socket", "-f", "/dev/null", __VA_ARGS__)

/* The caller frees it. */
static char *tmux_settings(void)
{
    return strdup(
        sandbox_run(TMUX("show", "-s", ";", "show", "-p", "-t", "%0", ";", "list-keys"))->out);
}

static bool has_settings(struct player *player, const void *wanted)
{
    (void)player;
    char *settings = tmux_settings();
    bool is_same = strcmp(settings, wanted) == 0;
    free(settings);
    return is_same;
}

/* On a link with answers always on their way, the focus goes to another pane and back. */
static const char *fault_in_tmux(struct player *player, const char *settings, bool is_killed)
{
    player_type(player, sandbox_format("sh -c 'echo $$ >pid; exec \"%s\" demo hills --seed=1'\r",
                                       sandbox_program()));
    if (!player_is_paced(player))
        return "it is not paced";
    for (int i = 0; i < 4; i++) {
        sandbox_run(TMUX("select-pane", "-t", i % 2 ? "%0" : "%1"));
        player_idles(player, MILLISECONDS(250));
    }
    if (strpbrk(sandbox_run(TMUX("capture-pane", "-p", "-t", "%1"))->out, "R;["))
        return "an answer landed in the other pane";
    if (is_killed) {
        struct buffer pid = sandbox_read("pid");
        kill((pid_t)strtol((const char *)pid.bytes, NULL, 10), SIGKILL);
        buffer_free(&pid);
    } else {
        player_type(player, "q");
    }
    return player_holds_until(player, NULL, has_settings, settings) ? NULL
                                                                    : "settings were left changed";
}

Test(remote, inside_tmux_it_is_paced_and_leaves_other_panes_and_the_settings_alone)
{
    for (int is_killed = 0; is_killed < 2; is_killed++) {
        struct player *player = player_start(
            (struct player_setup){.rows = 30, .round_trip_ms = 100},
            TMUX("new-session", "PS1=ready sh", ";", "split-window", "-d", "-l", "3", "cat"));
        cr_assert(player_waits_for(player, "ready"));
        if (is_killed)
            sandbox_run(TMUX("set", "-pq", "-t", "%0", "allow-passthrough", "off"));
        char *settings = tmux_settings();
        const char *fault = fault_in_tmux(player, settings, is_killed);
        sandbox_run(TMUX("kill-server"));
        player_waits_for_exit(player);
        cr_assert_null(fault, "%s", fault);
        free(settings);
        player_free(player);
        unlink("socket");
    }
}

Test(remote, inside_screen_it_is_paced)
{
    cr_assert(mkdir(sandbox_format("%s/screens", sandbox_enter()), 0700) == 0);
    struct player *player = player_start(
        (struct player_setup){.environment =
                                  WORDS(sandbox_format("SCREENDIR=%s/screens", sandbox_enter()))},
        WORDS("screen", "-q", "-U", "-c", "/dev/null", sandbox_program(), "demo", "hills",
              "--seed=1"));
    bool is_paced = player_is_paced(player);
    cr_assert(player_quits(player) == 0 && is_paced);
    player_free(player);
}

Test(remote, plays_inside_tmux)
{
    struct player *player =
        player_start((struct player_setup){0},
                     WORDS("tmux", "-u", "-S", "socket", "-f", "/dev/null", "new-session",
                           sandbox_format("'%s' hills --seed 1", sandbox_program())));
    bool played =
        player_waits_for(player, "FUEL") && player_holds_for(player, KEY_RIGHT, "GAME OVER");
    struct look sky = emulator_look(&player->screen, 79, 1);
    int status = played ? player_quits(player) : -1;
    sandbox_run(WORDS("tmux", "-S", "socket", "kill-server"));
    cr_assert(played && status == 0);
    cr_assert(sky.top == EMULATOR_INDEXED + 80 || sky.top == EMULATOR_INDEXED + 6, "the sky is %x",
              sky.top);
    player_free(player);
}
