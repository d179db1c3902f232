#include "term/relay.h"

#include "base/memory.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

/* Places lie within the least window that is played in, and below the row that F3 can pass for. */
enum {
    FIRST_ROW = 2,
    FIRST_COLUMN = 2,
    COLUMNS = 38,
    BANDS = 3,
    FIRST_USER_KEY = 600,
    PATIENCE_MS = 1000
};

/* Each takes the tty, a first free number, and the answers without their ESC. It prints a line once
 * they are bound. Then for each line of input it prints "0" if the pane has another beside it, and
 * it ends when its input does. */
static const char TMUX_SCRIPT[] =
    "trap '' HUP INT TERM PIPE; pane=$TMUX_PANE key=$2 bind= unbind=\n"
    "[ \"$(tmux display -p -t \"$pane\" '#{pane_tty}')\" = \"$1\" ] || exit\n"
    "was=$(tmux show -pqv -t \"$pane\" allow-passthrough); shift 2\n"
    "for answer; do\n"
    "  send=\"if -F -t $pane '#{pane_in_mode}' '' { send -l -t $pane \\\"\\\\e$answer\\\" }\"\n"
    "  bind=\"$bind set -s user-keys[$key] \\\"\\\\e$answer\\\"; bind -n User$key { $send };\"\n"
    "  bind=\"$bind bind User$key { $send; switch-client -T prefix };\"\n"
    "  unbind=\"$unbind unbind -n User$key; unbind User$key; set -su user-keys[$key];\"\n"
    "  key=$((key + 1))\n"
    "done\n"
    "[ \"$was\" = all ] && during=all || during=on\n"
    "[ -n \"$was\" ] && after=\"allow-passthrough $was\" || after='-u allow-passthrough'\n"
    "echo \"$bind set -pq -t $pane allow-passthrough $during\" | tmux source - &&\n"
    "  echo && while read -r _; do\n"
    "    tmux display -p -t \"$pane\" '#{==:#{pane_width},#{window_width}}' || echo\n"
    "  done\n"
    "echo \"$unbind set -pq -t $pane $after\" | tmux source -\n";

static const char SCREEN_SCRIPT[] =
    "trap '' HUP INT TERM PIPE; shift 2\n"
    "for answer; do\n"
    "  screen -X bindkey \"^[$answer\" eval \"@-at '$WINDOW#' stuff '^[$answer'\" || exit\n"
    "done\n"
    "echo && while read -r _; do echo; done\n"
    "for answer; do screen -X bindkey \"^[$answer\"; done\n";

static const struct multiplexer {
    const char *sign, *pane; /* in the environment; `pane` is a number after `pane_prefix` */
    const char *pane_prefix, *term_prefix;
    const char *before, *after; /* the place, in a query that it passes on */
    const char *script;
} multiplexers[] = {
    {"TMUX", "TMUX_PANE", "%", "", "tmux;\033\033", "\033\033[6n", TMUX_SCRIPT},
    {"STY", "WINDOW", "", "screen", "\0337\033", "\033[6n\0338", SCREEN_SCRIPT},
};

/* -1 if the environment does not say that this is in one of its panes. */
static int pane_number(const struct multiplexer *multiplexer)
{
    const char *pane = getenv(multiplexer->pane);
    const char *term = getenv("TERM");
    size_t prefix = strlen(multiplexer->pane_prefix);
    if (!getenv(multiplexer->sign) || !pane || !term ||
        strncmp(pane, multiplexer->pane_prefix, prefix) != 0 ||
        strncmp(term, multiplexer->term_prefix, strlen(multiplexer->term_prefix)) != 0)
        return -1;
    size_t digits = strspn(pane + prefix, "0123456789");
    return digits > 0 && digits < 10 && !pane[prefix + digits]
               ? (int)strtol(pane + prefix, NULL, 10)
               : -1;
}

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

/* In a process group of its own, so that it is not stopped or ended with this one. */
static pid_t spawn(char *const *words, int input, int output)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
    pid_t child = 0;
    bool has_spawned = posix_spawn(&child, "/bin/sh", &actions, &attributes, words, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return has_spawned ? child : 0;
}

/* Its first byte; or 0 at the end of the script's output, or if it takes too long. */
static char read_line(const struct relay *relay)
{
    char line[16] = "";
    if (poll(&(struct pollfd){relay->output, POLLIN, 0}, 1, PATIENCE_MS) <= 0 ||
        read(relay->output, line, sizeof line) <= 0)
        return 0;
    return line[0];
}

static void start_script(struct relay *relay, const char *script, int first_key)
{
    char key[16];
    char answers[RELAY_QUERY_COUNT][16];
    snprintf(key, sizeof key, "%d", first_key);
    for (int i = 0; i < RELAY_QUERY_COUNT; i++)
        snprintf(answers[i], sizeof answers[i], "[%d;%dR", relay->answers[i].y,
                 relay->answers[i].x);
    const char *tty = ttyname(STDOUT_FILENO);
    const char *const words[] = {"sh",
                                 "-c",
                                 script,
                                 "tumbledown-relay",
                                 tty ? tty : "",
                                 key,
                                 answers[RELAY_AFTER_FRAME],
                                 answers[RELAY_BARE],
                                 answers[RELAY_LAST],
                                 NULL};
    int in[2] = {-1, -1};
    int out[2] = {-1, -1};
    if (open_pipe(in) && open_pipe(out))
        relay->script = spawn((char *const *)words, in[0], out[1]);
    close(in[0]);
    close(out[1]);
    relay->lifeline = in[1];
    relay->output = out[0];
    if (relay->script == 0) {
        close(in[1]);
        close(out[0]);
    } else if (!read_line(relay)) {
        relay_close(relay);
    }
}

void relay_open(struct relay *relay)
{
    for (int i = 0; i < COUNT_OF(multiplexers) && relay->script == 0; i++) {
        int pane = pane_number(&multiplexers[i]);
        if (pane < 0)
            continue;
        pane %= COLUMNS * BANDS;
        for (int query = 0; query < RELAY_QUERY_COUNT; query++) {
            struct point at = {FIRST_COLUMN + pane % COLUMNS,
                               FIRST_ROW + pane / COLUMNS * RELAY_QUERY_COUNT + query};
            const struct multiplexer *found = &multiplexers[i];
            snprintf(relay->queries[query], RELAY_QUERY_CAPACITY, "\033P%s[%d;%dH%s\033\\",
                     found->before, at.y, at.x, found->after);
            relay->answers[query] = at;
        }
        start_script(relay, multiplexers[i].script, FIRST_USER_KEY + pane * RELAY_QUERY_COUNT);
    }
}

void relay_close(struct relay *relay)
{
    if (relay->script == 0)
        return;
    close(relay->lifeline);
    while (read_line(relay))
        continue;
    close(relay->output);
    waitpid(relay->script, NULL, WNOHANG);
    *relay = (struct relay){0};
}

bool relay_has_pane_beside(const struct relay *relay)
{
    bool is_running = relay->script && waitpid(relay->script, NULL, WNOHANG) == 0;
    return is_running && write(relay->lifeline, "\n", 1) == 1 && read_line(relay) == '0';
}

enum relay_query relay_answered(const struct relay *relay, struct point cursor)
{
    int query = relay->script ? 0 : RELAY_QUERY_COUNT;
    while (query < RELAY_QUERY_COUNT &&
           (cursor.x != relay->answers[query].x || cursor.y != relay->answers[query].y))
        query++;
    return (enum relay_query)query;
}
