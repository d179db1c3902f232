/* The real program on terminals of each kind, and how it leaves them. */
#include "ui/playing.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

SUITE(terminals);

Test(terminals, it_survives_a_storm_of_resizes_from_1x1_up)
{
    for (const char *const *game = WORDS("girders", "hills"); *game; game++) {
        struct player *player = player_start((struct player_setup){.columns = 2, .rows = 2},
                                             WORDS(sandbox_program(), "demo", *game));
        cr_assert(player_pump(player, SECONDS(30)));
        for (int i = 0; i < 300; i++) {
            player_resize(player, 1 + i * 37 % (i % 3 ? 130 : 3), 1 + i * 11 % (i % 5 ? 45 : 2));
            while (player_pump(player, MILLISECONDS(i % 3)) && i % 7)
                continue;
        }
        player_resize(player, 39, 12);
        cr_assert(player_waits_for(player, "too small"));
        player_resize(player, 40, 12);
        cr_assert(player_waits_for(player, "DEMO"));
        player_type(player, "x");
        assert_is(player_waits_for_exit(player), 0);
        player_free(player);
    }
}

Test(terminals, every_ending_puts_the_terminal_back)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGSEGV, SIGABRT};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        struct player *player = player_start((struct player_setup){.has_kitty = i % 2},
                                             WORDS(sandbox_program(), "demo", "hills"));
        cr_assert(player_waits_for(player, " 3 m"));
        kill(player->pid, signals[i]);
        assert_is(player_waits_for_exit(player), 128 + signals[i]);
        const char *left = player_finds_left_behind(player);
        cr_assert_null(left, "signal %d left behind: %s", signals[i], left);
        player_free(player);
    }
}

static bool has_prompted(struct player *player, const void *times)
{
    return sandbox_count(emulator_text(&player->screen), "ready$") == *(const int *)times;
}

Test(terminals, ctrl_z_gives_the_shell_its_terminal_and_fg_comes_back_paused)
{
    struct player *player =
        player_start((struct player_setup){.has_kitty = true, .environment = WORDS("PS1=ready$ ")},
                     WORDS("bash", "--norc", "--noediting", "-i"));
    cr_assert(player_waits_for(player, "ready$"));
    player_type(player, sandbox_format("'%s' girders\n", sandbox_program()));
    cr_assert(player_waits_for(player, "Move to start"));
    player_type(player, "\033[B\033[1;1:3B");
    cr_assert(player_waits_for_no(player, "Down stop"));
    player_type(player, "\033[122;5u");
    cr_assert(player_waits_for(player, "Stopped"));
    cr_assert_null(player_finds_left_behind(player));
    player_type(player, "fg\n");
    go_on_after_counting(player);
    player_type(player, "q");
    cr_assert(player_holds_until(player, NULL, has_prompted, &(int){3}));
    player_type(player, "exit\n");
    assert_is(player_waits_for_exit(player), 0);
    cr_assert_null(player_finds_left_behind(player));
    player_free(player);
}

Test(terminals, pictures_stop_while_answers_are_overdue_and_go_on_when_they_come)
{
    for (int is_st = 0; is_st < 2; is_st++) {
        struct player *player = player_start((struct player_setup){.ignores_status = is_st},
                                             WORDS(sandbox_program(), "demo", "hills", "--seed=1"));
        cr_assert(player_is_paced(player));
        int seen_length = player->seen.length;
        while (player->seen.length < seen_length + 10000)
            cr_assert(player_pump(player, SECONDS(30)));
        assert_is(!strstr((const char *)player->seen.bytes + seen_length, "?2026h"), is_st);
        quit_cleanly(player);
    }
}

Test(terminals, a_terminal_whose_cursor_slips_past_the_edge_is_addressed_afresh_there)
{
    int addressed[2];
    for (int slips = 0; slips < 2; slips++) {
        struct player *player = player_start((struct player_setup){.slips_past_edge = slips},
                                             WORDS(sandbox_program(), "demo", "hills", "--seed=1"));
        cr_assert(player_waits_for(player, " 12 m"));
        addressed[slips] = sandbox_count((const char *)player->seen.bytes, ";80H");
        quit_cleanly(player);
    }
    cr_assert(addressed[1] > 2 * addressed[0], "%d, %d", addressed[0], addressed[1]);
}

Test(terminals, pasted_text_presses_no_keys_and_never_reaches_the_shell)
{
    struct player *player = play_two_floors((struct player_setup){0}, NULL);
    cr_assert(strstr((const char *)player->seen.bytes, "\033[?2004h"));
    player_type(player, "\033[200~dddd quit\003 rm -rf\r\033[201~?");
    cr_assert(player_waits_for(player, "your cat") && player_waits_for(player, "x=30 y=112"));
    player_type(player, "q and what follows it from a terminal that marks no pastes\r");
    assert_is(player_waits_for_exit(player), 0);
    cr_assert_null(player_finds_left_behind(player));
    player_free(player);
}

Test(terminals, q_works_while_nothing_reads_the_output)
{
    struct player *player =
        player_start((struct player_setup){.columns = 400, .rows = 110, .is_silent = true},
                     WORDS(sandbox_program(), "demo", "hills"));
    cr_assert(player_waits_for(player, " 20 m"));
    usleep(700 * 1000); /* while the pseudo-terminal fills up */
    player_type(player, "q");
    siginfo_t ending = {0};
    cr_assert(waitid(P_PID, (id_t)player->pid, &ending, WEXITED | WNOWAIT) == 0 &&
              ending.si_status == 0);
    player_free(player);
}

Test(terminals, it_looks_right_for_what_each_terminal_can_do)
{
    const struct {
        struct player_setup setup;
        const char *sends, *never_sends;
    } cases[] = {
        {{.environment = WORDS("TERM=xterm-256color")}, "48;5;", "8;2;"},
        {{.environment = WORDS("COLORTERM=truecolor")}, "8;2;117;213;227", "48;5;"},
        {{.environment = WORDS("COLORTERM=truecolor", "TERM=screen-256color")}, "48;5;", "8;2;"},
        {{.environment = WORDS("TERM=no-such-terminal")}, "48;5;", "8;2;"},
        {{.environment = WORDS("TERM=xterm")}, "48;5;", "8;2;"},
        {{.environment = WORDS("TERM=putty")}, "48;5;", "8;2;"},
        {{.environment = WORDS("TERM=xterm-color")}, "46m", "8;5;"},
        {{.environment = WORDS("TERM=linux")}, "46m", "8;5;"},
        {{.environment = WORDS("TERM=screen")}, "48;5;", "X"},
        {{.environment = WORDS("TERM=vt100")}, "█", "\033[P"},
        {{.environment = WORDS("NO_COLOR=1")}, "XX", ";4"},
        {{.environment = WORDS("LANG=C")}, "▄", "8;2;"},
        {{.environment = WORDS("LC_ALL=xx_YY.UTF-8")}, "▄", "8;2;"},
        {{.environment = WORDS("LANG=C"), .is_latin1 = true}, "##", "▄"},
        {{.environment = WORDS("LOCPATH=/nowhere", "LC_ALL=C")}, "▄", "8;2;"},
        {{.is_silent = true}, "▄", "\033[>15u"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct player *player =
            player_start(cases[i].setup, WORDS(sandbox_program(), "demo", "hills", "--seed=1"));
        cr_assert(player_waits_for(player, " 2 m"), "case %d", i);
        const char *seen = (const char *)player->seen.bytes;
        bool is_plain = strcmp(cases[i].never_sends, ";4") == 0;
        cr_expect(strstr(seen, cases[i].sends), "case %d does not send %s", i, cases[i].sends);
        cr_expect(is_plain ? emulator_look(&player->screen, 60, 3).bottom == EMULATOR_DEFAULT
                           : !strstr(seen, cases[i].never_sends),
                  "case %d sends %s", i, cases[i].never_sends);
        quit_cleanly(player);
    }
    struct player *player = player_start((struct player_setup){.environment = WORDS("TERM=dumb")},
                                         WORDS(sandbox_program(), "hills"));
    assert_is(player_waits_for_exit(player), 1);
    cr_assert(player_sees(player, "tumbledown: TERM=dumb cannot move the cursor"));
    player_free(player);
}

Test(terminals, it_has_colours_whatever_the_servers_terminfo_says)
{
    sandbox_write_text("entry", "xterm-256color|odd,colors#256,pairs#9,cup=\\E[%i%p1%d;%p2%df,"
                                "setaf=\\E[%p1%dy,setab=\\E[%p1%dz,\n");
    assert_is(sandbox_run(WORDS("tic", "-o", ".terminfo", "entry"))->status, 0);
    struct player *player = PLAY("demo", "hills", "--seed=1");
    cr_assert(player_waits_for(player, " 2 m"));
    assert_is(emulator_look(&player->screen, 2, 1).top, EMULATOR_INDEXED + 80);
    quit_cleanly(player);
}
